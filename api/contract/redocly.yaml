# For tools/lint-openapi. In this rule set every warning is an error.
extends: [recommended-strict]
telemetry: 'off'
rules:
  operation-singular-tag: error
  operation-tag-defined: error
  no-required-schema-properties-undefined: error
