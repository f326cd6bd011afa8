export const euros = (cents) => `€${(cents / 100).toFixed(2)}`;

export const metres = (length, digits = 0) => `${length.toFixed(digits)} m`;
