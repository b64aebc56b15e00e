/** How a text leaves the program as a file, or enters it. Each gives nothing if the player cancels. */
export interface FileDialogs {
  /** Gives what to call the file that was written. Rejects with a CPeriaError. */
  saveText(title: string, fileName: string, text: string): Promise<string | undefined>;
  /** Rejects with a CPeriaError for a file that is larger than a save can be. */
  openText(title: string, ending: string): Promise<string | undefined>;
}
