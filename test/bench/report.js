export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const ms = (value) => `${value.toPrecision(3).replace(/^.*e.*$/, Math.round(value))} ms`;

export function row(name, ours, peerName, theirs) {
  const ratio = (theirs / ours).toFixed(theirs / ours < 2 ? 2 : 1);
  console.log(
    `  ${name.padEnd(18)}${ms(ours).padStart(10)}  ${peerName} ${ms(theirs)}: ${ratio}× as fast`,
  );
}
