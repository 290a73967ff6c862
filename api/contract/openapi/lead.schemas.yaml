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
