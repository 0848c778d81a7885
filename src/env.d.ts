declare namespace App {
  interface Locals {
    /** The article being rendered. */
    sourceFile?: string;
    idUses?: Map<string, number>;
  }
}
