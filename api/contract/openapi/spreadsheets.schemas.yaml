    SheetFormat: { enum: [csv, xlsx], default: csv }
    ImportFieldOptions:
      type: object
      patternProperties:
        '^column\.': { type: string, description: 'The header of the column that holds the field; empty to leave the field unread.' }
        '^default\.': { type: string, description: 'The value for what is new, where the column is missing or the cell empty.' }
    ImportColumns: { type: object, description: The header of each field's column., additionalProperties: { type: string } }
    RowProblem:
      type: object
      required: [row, field, value, message, code, argument]
      properties:
        row: { type: integer, description: As a spreadsheet shows it. }
        field: { type: string, description: Empty for the row as a whole. }
        value: { type: string }
        message: { type: string }
        code: { type: string }
        argument: { type: string, description: 'The part of the message that varies, such as another row.' }
    ImportReport:
      type: object
      required: [columns, sheet, created, updated, unchanged, refused, problems, changes, alsoCreated, limits]
      properties:
        columns: { $ref: '#/components/schemas/ImportColumns' }
        sheet: { type: [string, 'null'] }
        created: { type: integer }
        updated: { type: integer }
        unchanged: { type: integer }
        refused: { type: integer, description: Rows with a problem. }
        problems: { type: array, maxItems: 10000, items: { $ref: '#/components/schemas/RowProblem' } }
        changes:
          type: array
          description: The first 200 that are created, and the first 200 that are updated.
          items:
            type: object
            required: [row, outcome, subject, values]
            properties:
              row: { type: integer }
              outcome: { enum: [created, updated] }
              subject: { type: string, description: 'An outlet''s code, an email or a phone.' }
              values: { type: array, items: { type: object, required: [field, before, after], properties: { field: { type: string }, before: { type: string }, after: { type: string } } } }
        alsoCreated:
          type: array
          items: { type: object, required: [field, count, names], properties: { field: { enum: [brand, legalEntity, businessUnit, site] }, count: { type: integer }, names: { type: array, items: { type: string } } } }
        limits:
          type: array
          items: { type: object, required: [code, used, needed, limit], properties: { code: { type: string }, used: { type: integer }, needed: { type: integer }, limit: { type: [integer, 'null'] } } }
    ImportRefusal:
      allOf:
        - { $ref: '#/components/schemas/Problem' }
        - type: object
          properties:
            cause: { type: string, description: 'Of import.file_refused, such as import.file_encoding_mismatch.' }
            argument: { type: string }
            sheets: { type: array, items: { type: string } }
            columns: { $ref: '#/components/schemas/ImportColumns' }
            refused: { type: integer }
            problems: { type: array, items: { $ref: '#/components/schemas/RowProblem' } }
    FileLayout:
      type: object
      required: [sheets, sheet, headerRow, rowCount, found, columns]
      properties:
        sheets: { type: array, items: { type: string } }
        sheet: { type: [string, 'null'] }
        headerRow: { type: integer }
        rowCount: { type: integer }
        found:
          type: array
          items: { type: object, required: [header, samples, emptyCells], properties: { header: { type: string }, samples: { type: array, items: { type: string } }, emptyCells: { type: integer } } }
        columns: { $ref: '#/components/schemas/ImportColumns' }
