// Lists what is out of place on the table: seats that overlap or overhang, buttons out of reach.
() => {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((node) => node.offsetHeight && !node.closest("dialog"))
      .map((node) => {
        const name = node.ariaLabel ?? node.textContent;
        return { name, ...node.getBoundingClientRect().toJSON() };
      });
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;

  const [cloth] = boxes(".cloth");
  const seats = boxes(".cloth .seat");
  const faults = [];
  seats.forEach((seat, index) => {
    if (seat.bottom > cloth.bottom) faults.push(`${seat.name} is off the cloth`);
    for (const other of seats.slice(index + 1)) {
      if (cross(seat, other)) faults.push(`${seat.name} covers ${other.name}`);
    }
  });
  for (const button of boxes(".dock button")) {
    if (button.bottom > innerHeight || button.top < 0) faults.push(`${button.name} is out of reach`);
  }
  return faults;
};
