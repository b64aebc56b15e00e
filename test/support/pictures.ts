/** How much of a sprite's box is not covered by those of others. */
export function shareInSight({ box }, inFront) {
  const steps = [...Array(12).keys()].map((step) => (step + 0.5) / 12);
  const points = steps.flatMap((u) => steps.map((v) => [box.x + u * box.width, box.y + v * box.height]));
  const covers = (other, [x, y]) =>
    x >= other.x && x <= other.x + other.width && y >= other.y && y <= other.y + other.height;
  return points.filter((point) => !inFront.some((sprite) => covers(sprite.box, point))).length / points.length;
}
