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
  /access-token:
    delete:
      operationId: revokeAccessToken
      summary: Withdraw the token that makes this call, and no other
      responses:
        '204':
          description: Withdrawn.
        4XX: { $ref: '#/components/responses/Problem' }
  /auth/forward:
    get:
      operationId: forwardToTenant
      summary: For a gateway, who the caller is in the organization
      parameters:
        - { name: X-Organization-Id, in: header, description: Needed unless the token or the host names the organization., schema: { $ref: '#/components/schemas/Id' } }
        - { name: X-Original-Method, in: header, description: 'A read-only support visit passes only GET, HEAD and OPTIONS.', schema: { type: string } }
      responses:
        '200':
          description: The caller may go on.
          headers:
            x-tenant-id: { schema: { type: string } }
            x-user-id: { schema: { type: string } }
            x-user-roles: { schema: { type: string } }
            x-permissions: { schema: { type: string } }
            x-mfa-enabled: { schema: { type: string } }
            x-ip-address: { schema: { type: string } }
            x-correlation-id: { schema: { type: string } }
            x-resolved-tenant-id: { schema: { type: string } }
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /auth/forward/platform:
    get:
      operationId: forwardToPlatform
      summary: For a gateway, whether the caller is staff
      responses:
        '200':
          description: The caller is staff.
          headers:
            x-platform-scope: { schema: { type: string } }
            x-user-id: { schema: { type: string } }
            x-mfa-enabled: { schema: { type: string } }
            x-ip-address: { schema: { type: string } }
            x-correlation-id: { schema: { type: string } }
            x-resolved-tenant-id: { schema: { type: string } }
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /auth/forward/public:
    get:
      operationId: forwardToPublic
      summary: For a gateway, which organization the host names
      security: []
      responses:
        '200':
          description: Anyone may go on.
          headers:
            x-correlation-id: { schema: { type: string } }
            x-resolved-tenant-id: { schema: { type: string } }
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /api-keys:
    get:
      operationId: listApiKeys
      summary: The keys in force
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      responses:
        '200':
          description: Oldest first.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/ApiKey' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: createApiKey
      summary: Make a key; needs elevation
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, additionalProperties: false, required: [name, permissionCodes], properties: { name: { type: string, maxLength: 200 }, permissionCodes: { type: array, maxItems: 100, items: { type: string } } } } } }
      responses:
        '201':
          description: The only answer that holds apiKey.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/ApiKey' } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /api-keys/{apiKeyId}/revocation:
    post:
      operationId: revokeApiKey
      summary: End a key and its tokens at once
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: apiKeyId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '200':
          description: Also for a repeat.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/ApiKey' } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /api-key-tokens:
    post:
      operationId: exchangeApiKey
      summary: Exchange a key for a five-minute token with tid
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, additionalProperties: false, required: [apiKey], properties: { apiKey: { type: string } } } } }
      responses:
        '201':
          description: The token.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [accessToken, expiresIn, organizationId], properties: { accessToken: { type: string }, expiresIn: { type: integer }, organizationId: { $ref: '#/components/schemas/Id' } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /webhooks:
    get:
      operationId: listWebhooks
      summary: The organization's webhooks
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      responses:
        '200':
          description: Oldest first.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Webhook' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: createWebhook
      summary: Add a webhook; needs elevation
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, additionalProperties: false, required: [url], properties: { url: { type: string, maxLength: 2000 }, eventTypes: { type: array, maxItems: 100, items: { type: string } } } } } }
      responses:
        '201':
          description: The only answer that holds secret.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Webhook' } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /webhooks/{webhookId}:
    delete:
      operationId: removeWebhook
      summary: Remove a webhook and its log
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: webhookId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '204':
          description: Removed.
        4XX: { $ref: '#/components/responses/Problem' }
  /webhooks/{webhookId}/pause:
    post:
      operationId: pauseWebhook
      summary: Hold its deliveries back
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: webhookId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '200':
          description: Also for a repeat.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Webhook' } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /webhooks/{webhookId}/resumption:
    post:
      operationId: resumeWebhook
      summary: Send what waited, and go on
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: webhookId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '200':
          description: Also for a repeat.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Webhook' } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /webhooks/{webhookId}/deliveries:
    get:
      operationId: listWebhookDeliveries
      summary: Its deliveries of the last 30 days
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: webhookId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200':
          description: Newest first.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/WebhookDelivery' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /webhook-deliveries/{deliveryId}/redelivery:
    post:
      operationId: redeliverWebhook
      summary: Send a delivery again
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: deliveryId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '200':
          description: Queued.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/WebhookDelivery' } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /.well-known/event-keys.json:
    get:
      operationId: readEventKeys
      summary: The Ed25519 key that signs envelopes on the broker
      security: []
      responses:
        '200':
          description: A bare JWK set.
          content: { application/json: { schema: { type: object, required: [keys], properties: { keys: { type: array, items: { type: object } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /changes:
    get:
      operationId: streamChanges
      summary: Server-sent events that name the kind of thing that changed
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      responses:
        '200':
          description: '`ready`, then `changed` events, until access or the token ends.'
          content: { text/event-stream: { schema: { type: string } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /usage:
    get:
      operationId: readUsage
      summary: Hourly figures of the last 30 days
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      responses:
        '200':
          description: Oldest first.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/UsageFigure' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/usage:
    get:
      operationId: readUsageAsStaff
      summary: An organization's hourly figures of the last 30 days
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '200':
          description: Oldest first.
          content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/UsageFigure' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
