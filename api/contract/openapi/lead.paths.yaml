  /health/live:
    get:
      operationId: checkLiveness
      summary: Answers while the process serves
      security: []
      responses:
        '200': { description: Alive., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Health' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /health/ready:
    get:
      operationId: checkReadiness
      summary: Answers while the database does too
      security: []
      responses:
        '200': { description: Ready., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Health' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
        '503': { $ref: '#/components/responses/Problem' }
  /openapi.yaml:
    get:
      operationId: readContract
      summary: This document
      security: []
      responses:
        '200': { description: OpenAPI 3.1., content: { application/yaml: { schema: { type: string } } } }
        4XX: { $ref: '#/components/responses/Problem' }
