"""Takes the pictures for the README and the manual, with the real command and the bundled samples."""

import subprocess
import sys

from bytegloss.core.bundled import RESOURCES

SHOTS = {
    "grid": ("fashion-images-idx3-ubyte.gz", "--select", "data[9, 16, 14]"),
    "cache": ("kernel-cache", "--select", "entries[3].sources[0].data"),
    "net": ("synthetic-tdnn.bin", "--select", "in_to_hid[16, 4, 9]"),
    "records": ("damaged.rec", "--select", "records[10]"),
}

if __name__ == "__main__":
    for name, (sample, *flags) in SHOTS.items():
        target = RESOURCES / "docs" / f"{name}.png"
        command = ["-m", "bytegloss", RESOURCES / "samples" / sample, *flags, "--screenshot", target, "--force"]
        subprocess.run([sys.executable, *command], check=True)
