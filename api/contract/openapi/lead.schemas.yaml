    Id: { type: string, format: uuid }
    Problem:
      type: object
      required: [type, title, status, detail, code, requestId]
      properties:
        type: { type: string }
        title: { type: string }
        status: { type: integer }
        detail: { type: string }
        code: { type: string }
        requestId: { type: string }
        errors:
          type: array
          items: { type: object, required: [field, message], properties: { field: { type: string }, message: { type: string } } }
    PageMeta:
      type: object
      required: [page]
      properties:
        page: { type: object, required: [next, previous], properties: { next: { type: [string, 'null'] }, previous: { type: [string, 'null'] } } }
    Health: { type: object, required: [status], properties: { status: { const: ok } } }
    ApiKey:
      type: object
      required: [apiKeyId, name, endsIn, permissionCodes, createdAt, lastUsedAt, revokedAt]
      properties:
        apiKeyId: { $ref: '#/components/schemas/Id' }
        name: { type: string }
        endsIn: { type: string }
        permissionCodes: { type: array, items: { type: string } }
        createdAt: { type: string, format: date-time }
        lastUsedAt: { type: [string, 'null'], format: date-time }
        revokedAt: { type: [string, 'null'], format: date-time }
        apiKey: { type: string }
    Webhook:
      type: object
      required: [webhookId, url, eventTypes, status, createdAt]
      properties:
        webhookId: { $ref: '#/components/schemas/Id' }
        url: { type: string }
        eventTypes: { type: array, items: { type: string } }
        status: { enum: [active, paused] }
        createdAt: { type: string, format: date-time }
        secret: { type: string }
    WebhookDelivery:
      type: object
      required: [deliveryId, eventId, eventType, correlationId, state, attempts, createdAt, lastAttemptAt, nextAttemptAt, lastStatus, lastFailure]
      properties:
        deliveryId: { $ref: '#/components/schemas/Id' }
        eventId: { $ref: '#/components/schemas/Id' }
        eventType: { type: string }
        correlationId: { type: string }
        state: { enum: [pending, delivered, failed] }
        attempts: { type: integer }
        createdAt: { type: string, format: date-time }
        lastAttemptAt: { type: [string, 'null'], format: date-time }
        nextAttemptAt: { type: [string, 'null'], format: date-time }
        lastStatus: { type: [integer, 'null'] }
        lastFailure: { enum: [refused, timed_out, certificate_invalid, private_address, unreachable, secret_unreadable, null] }
    UsageFigure:
      type: object
      required: [measuredAt, members, outlets, openInvitations, changes]
      properties:
        measuredAt: { type: string, format: date-time }
        members: { type: integer }
        outlets: { type: integer }
        openInvitations: { type: integer }
        changes: { type: integer }
