/** If a field of the open dialog shows a number that it refused, this points it out. */
export const dialogIsValid = (): boolean =>
  Array.from(document.querySelectorAll<HTMLInputElement>("dialog input")).every((field) =>
    field.reportValidity(),
  );
