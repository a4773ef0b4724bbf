const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

/** Node's usual contexts intercept every use of a global, such as `Object`, which slows all code. */
module.exports = class extends TestEnvironment {
  constructor(...args) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    try {
      super(...args);
    } finally {
      vm.createContext = createContext;
    }
  }
};
