// Patterns are relative to the repository root, where .ci/lint runs.
const js = require('@eslint/js');
const globals = require('globals');

const nodeFiles = ['solutions/**/*.js', '.ci/*.js'];

module.exports = [
  js.configs.recommended,
  { files: nodeFiles, languageOptions: { sourceType: 'commonjs', globals: globals.node } },
  {
    files: ['**/*.js'],
    ignores: nodeFiles,
    languageOptions: { sourceType: 'script', globals: globals.browser },
  },
];
