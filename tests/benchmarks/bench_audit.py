"""The audit beside PyPI's cleanlab, which it installs. It needs Fashion-MNIST, and uses MNIST if that is named."""

import gzip
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy
from bench_idx import FASHION
from measure import inform, probe, report

SEEDS = 5
PACKAGES = ("cleanlab[datalab]", "datasets<4", "pyarrow<21")  # Later ones cannot load a dictionary.
CLEANLAB = """
import json, sys, numpy
from cleanlab import Datalab
pixels, labels = numpy.fromfile(sys.argv[1], "u1", offset=16), numpy.fromfile(sys.argv[2], "u1", offset=8)
features, lab, more = pixels.reshape(len(labels), -1).astype("f4") / 255, Datalab({"y": labels}, label_name="y"), {}
if sys.argv[3:]:
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_predict
    more["pred_probs"] = cross_val_predict(LogisticRegression(C=0.1), features, labels, cv=5, method="predict_proba")
lab.find_issues(features=features, issue_types={"label": {}, "near_duplicate": {}, "outlier": {}}, **more)
print(json.dumps(lab.get_issues("label")["label_score"].to_numpy().argsort(kind="stable").tolist()))
"""


def read(folder, split):
    names = (f"{split}-images-idx3-ubyte.gz", f"{split}-labels-idx1-ubyte.gz")
    pixels, labels = (numpy.frombuffer(gzip.decompress((Path(folder) / name).read_bytes()), "u1") for name in names)
    return pixels[16:].reshape(-1, 28, 28), labels[8:]


def write(folder, pixels, labels):
    paths = folder / "set-images-idx3-ubyte", folder / "set-labels-idx1-ubyte"
    for path, values in zip(paths, (pixels, labels), strict=True):
        path.write_bytes(bytes([0, 0, 8, values.ndim]) + numpy.array(values.shape, ">u4").tobytes() + values.tobytes())
    return paths


def timed(command, **options):
    began = time.perf_counter()
    lines = subprocess.run([sys.executable, *command], capture_output=True, check=True, **options).stdout.splitlines()
    return time.perf_counter() - began, json.loads(lines[-1])


def ours(paths, top=200):
    seconds, found = timed(["-m", "bytegloss", "audit", paths[0], "--json", "--top", str(top)])
    return seconds, [suspect["index"] for suspect in found["suspects"]]


def theirs(paths, *mode):
    home = os.environ.get("CLEANLAB_FOLDER") or paths[0].parent / "cleanlab"
    if not Path(home).exists():
        subprocess.run([sys.executable, "-m", "pip", "-qq", "install", "--target", home, *PACKAGES], check=True)
    return timed(["-c", CLEANLAB, *paths, *mode], env=os.environ | {"PYTHONPATH": str(home)})


def flips(folder, title, pixels, labels, target):
    shares, top = [], len(labels) // 50
    for seed in range(SEEDS):
        generator, wrong = numpy.random.default_rng(seed), labels.copy()
        flipped = generator.choice(len(labels), len(labels) // 100, replace=False)
        wrong[flipped] = (wrong[flipped] + generator.integers(1, 10, len(flipped))) % 10
        paths = write(folder, pixels, wrong)
        rankings = (ours(paths, top)[1], theirs(paths)[1], theirs(paths, "with a model")[1])
        shares.append([100 * numpy.isin(flipped, ranking[:top]).mean() for ranking in rankings])
    own, *others = numpy.mean(shares, axis=0)
    detail = f"[each seed: {', '.join(f'{share[0]:.0f}' for share in shares)}]"
    report(f"{title}: flipped labels in the top 2%", own, "%", at_least=target, detail=detail)
    detail = f"[from pixels {others[0]:.1f}%, with a logistic regression {others[1]:.1f}%]"
    report(f"{title}: over cleanlab's better way", own / max(others), "x", at_least=1, detail=detail)


def speed(folder):
    pixels, labels = read(FASHION, "train")
    own = {}
    for count, runs in ((6000, 3), (10_000, 3), (60_000, 1)):
        paths = write(folder, pixels[:count], labels[:count])
        turns = [(ours(paths)[0], theirs(paths)[0] if count > 6000 else 0) for _ in range(runs)]
        own[count], other = map(statistics.median, zip(*turns, strict=True))
        if other:
            detail = f"[{own[count]:.1f} s against {other:.1f} s]"
            report(f"{count:,} pictures: speed over cleanlab", other / own[count], "x", at_least=2, detail=detail)
    report("60,000 pictures: memory", probe("watched", "audit", paths[0])["MiB"], "MiB", 1024)
    report("60,000 pictures: time over 6,000", own[60_000] / own[6000], "x", 15)
    # Ten copies of each, moved and with noise, so that none are identical.
    noise = numpy.random.default_rng(0)
    more = [
        numpy.roll(pixels, divmod(n, 4), (1, 2)) // 2 + noise.integers(0, 64, pixels.shape, "u1") for n in range(10)
    ]
    paths = write(folder, numpy.concatenate(more), numpy.tile(labels, 10))
    seconds = ours(paths)[0]
    report("600,000 pictures: time over 60,000", seconds / own[60_000], "x", 15, detail=f"[{seconds:.0f} s]")
    inform("60,000 pictures: time over 10,000", own[60_000], own[10_000])


def run(folder):
    speed(folder)
    flips(folder, "Fashion-MNIST", *read(FASHION, "t10k"), 80)
    if "MNIST" in os.environ:
        flips(folder, "MNIST", *read(os.environ["MNIST"], "t10k"), 95)
    else:
        print("       MNIST names no folder with its test set, so that was not measured")
