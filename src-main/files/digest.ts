/** SHA-256, in hexadecimal. */
export function digestOf(text: string): string {
  // An `import` would load all that the module offers, which slows every launch.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex');
}
