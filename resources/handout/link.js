// Pointing at a byte or at a field lights the other. Fields go by their numbers, in data-of and data-causes.
const fields = [...document.querySelectorAll("section")];
const bytes = [...document.querySelectorAll(".dump span[data-of]")];
const dump = document.querySelector(".dump");
const numbers = (text) => (text ? text.split(" ").map(Number) : []);
const owner = (byte) => numbers(byte.dataset.of).at(-1);

function light(number, follows) {
  const causes = numbers(fields[number]?.dataset.causes);
  fields.forEach((field, at) => {
    field.classList.toggle("lit", at === number);
    field.classList.toggle("cause", causes.includes(at));
  });
  for (const byte of bytes) {
    const own = numbers(byte.dataset.of);
    byte.classList.toggle("lit", own.includes(number));
    byte.classList.toggle("cause", own.some((at) => causes.includes(at)));
  }
  const first = follows && dump.querySelector(".lit");
  if (first && (first.offsetTop < dump.scrollTop || first.offsetTop > dump.scrollTop + dump.clientHeight - 30)) {
    dump.scrollTop = first.offsetTop - dump.clientHeight / 3;
  }
}

function go(number) {
  history.replaceState(null, "", `#${encodeURIComponent(fields[number].id)}`);
  fields[number].focus({ preventScroll: true });
  fields[number].scrollIntoView({ block: "nearest" });
  light(number, true);
}

const current = () => fields.indexOf(document.activeElement?.closest("section"));
fields.forEach((field, number) => {
  field.addEventListener("mousemove", () => field.classList.contains("lit") || light(number, true));
  field.addEventListener("focusin", () => light(number, true));
  field.addEventListener("mouseleave", () => light(current(), false));
});
for (const byte of bytes) {
  byte.title = fields[owner(byte)].id;
  byte.addEventListener("mouseenter", () => light(owner(byte), false));
  byte.addEventListener("click", () => go(owner(byte)));
}
dump.addEventListener("mouseleave", () => light(current(), false));
document.addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, j: 1, ArrowLeft: -1, k: -1 }[event.key];
  if (step && fields.length && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    go(Math.max(0, Math.min(fields.length - 1, current() + step)));
  }
});
const follow = () => {
  const number = fields.indexOf(document.querySelector(":target"));
  if (number >= 0) go(number);
};
addEventListener("hashchange", follow);
addEventListener("load", follow);
