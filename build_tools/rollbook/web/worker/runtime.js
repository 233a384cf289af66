/** The build replaces this file with one that says where the runtime is, under assets/rollbook/. */

export default { pyodide: "", library: "", lock: {} };
