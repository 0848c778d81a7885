declare namespace App {
  interface Locals {
    /** The article being rendered. */
    sourceFile?: string;
    /** The slug of its game. */
    game?: string;
    idUses?: Map<string, number>;
  }
}
