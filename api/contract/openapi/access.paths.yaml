  /outlets/{outletId}/access:
    get:
      operationId: listOutletAccess
      summary: Who holds which role at an outlet, and through which place
      description: One entry for each path. An area manager sees only their own outlets, and there only the people whom they manage.
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: asOf, in: query, description: "A day at the outlet's site. A past one is taken as it ended.", schema: { type: string, format: date } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: sort, in: query, schema: { enum: [nearest, -nearest, name, -name] } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/OutletAccess' } }, meta: { $ref: '#/components/schemas/OutletAccessMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /memberships/{membershipId}/access:
    get:
      operationId: listMemberAccess
      summary: Every outlet that a member reaches today
      description: Any member may ask about themselves.
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: membershipId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: sort, in: query, schema: { enum: [name, -name] } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/ReachedOutlet' } }, meta: { $ref: '#/components/schemas/MemberAccessMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /memberships/{membershipId}/access-decision:
    get:
      operationId: explainAccessDecision
      summary: Whether a member may use a permission at an outlet, and why
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: membershipId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: outletId, in: query, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: permissionCode, in: query, required: true, schema: { type: string } }
      responses:
        '200': { description: The decision., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/AccessDecision' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /overview:
    get:
      operationId: readOverview
      summary: Totals, and what needs attention in the part that the caller manages
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      responses:
        '200': { description: The overview., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Overview' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /overview/concerns:
    get:
      operationId: listConcerns
      summary: Everything behind one item of the overview
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: kind, in: query, required: true, schema: { $ref: '#/components/schemas/AttentionKind' } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: sort, in: query, schema: { enum: [urgency, -urgency] } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Concern' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
