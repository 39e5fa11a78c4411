// For ESLint, which unlike vue-tsc cannot see into a component that is imported.
declare module "*.vue" {
  const component: import("vue").DefineComponent;
  export default component;
}
