// The files that an import takes, by their names.

export const importEndings = ".csv,.tsv,.tmx,.tmj,.ldtk,.tsx,.tsj,.tx,.tj,.ldtkl";

/** A sheet, a map or a project. */
export const isSourceName = (name: string): boolean => /\.(csv|tsv|tmx|tmj|ldtk)$/i.test(name);

/** One of those, or a file that they may refer to. */
export const isImportName = (name: string): boolean =>
  importEndings.split(",").some((ending) => name.toLowerCase().endsWith(ending));
