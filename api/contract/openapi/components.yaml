components:
  securitySchemes:
    bearer: { type: http, scheme: bearer, bearerFormat: JWT }
  parameters:
    Organization: { name: X-Organization-Id, in: header, required: true, schema: { $ref: '#/components/schemas/Id' } }
    IdempotencyKey: { name: Idempotency-Key, in: header, required: true, schema: { type: string } }
    IfMatch: { name: If-Match, in: header, description: An ETag of the structure or the profile., schema: { type: string } }
    DryRun: { name: dryRun, in: query, description: 'Run the command, roll it back, and answer as it would have.', schema: { type: boolean } }
    Limit: { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 50 } }
    After: { name: after, in: query, description: The cursor in meta.page.next., schema: { type: string } }
    Before: { name: before, in: query, description: The cursor in meta.page.previous., schema: { type: string } }
    Search: { name: q, in: query, description: 'Literal text, whatever its case and accents.', schema: { type: string, maxLength: 200 } }
  responses:
    Problem:
      description: A refusal.
      content: { application/problem+json: { schema: { $ref: '#/components/schemas/Problem' } } }
  schemas:
