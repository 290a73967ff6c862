  /organization:
    get:
      operationId: readProfile
      summary: The organization's profile, with an ETag
      parameters: [{ $ref: '#/components/parameters/Organization' }]
      responses:
        '200': { description: The profile., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/OrganizationProfile' } } } } } }
        '304': { description: The ETag in If-None-Match still holds. }
        4XX: { $ref: '#/components/responses/Problem' }
    patch:
      operationId: updateProfile
      summary: Change the name, language or currency
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/OrganizationProfileChange' } } } }
      responses:
        '200': { description: The profile., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/OrganizationProfile' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /organization/structure:
    get:
      operationId: readStructure
      summary: The whole structure, up to 500 sites and 500 outlets, with an ETag
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: status, in: query, schema: { enum: [active, all], default: active } }
      responses:
        '200': { description: The structure., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Structure' }, meta: { $ref: '#/components/schemas/TruncationMeta' } } } } } }
        '304': { description: The ETag in If-None-Match still holds. }
        4XX: { $ref: '#/components/responses/Problem' }
  /legal-entities:
    get:
      operationId: listLegalEntities
      summary: A page of legal entities
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: status, in: query, schema: { enum: [active, inactive, archived, all], default: all } }
        - { name: sort, in: query, schema: { enum: [createdAt, -createdAt, name, -name, code, -code], default: -createdAt } }
        - { name: countOutlets, in: query, description: 'Adds each outletCount.', schema: { enum: [active, all] } }
        - { name: asOf, in: query, description: 'The date of the assignments; by default, today at each site.', schema: { type: string, format: date } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/LegalEntity' } }, meta: { $ref: '#/components/schemas/StructurePageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: registerLegalEntity
      summary: Register a legal entity
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewLegalEntity' } } } }
      responses:
        '201': { description: The legal entity., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/LegalEntity' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /legal-entities/{legalEntityId}:
    get:
      operationId: readLegalEntity
      summary: One legal entity, with an ETag
      parameters: [{ $ref: '#/components/parameters/Organization' }, { name: legalEntityId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The legal entity., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/LegalEntity' } } } } } }
        '304': { description: The ETag in If-None-Match still holds. }
        4XX: { $ref: '#/components/responses/Problem' }
    patch:
      operationId: updateLegalEntity
      summary: Change a legal entity
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: legalEntityId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/LegalEntityChange' } } } }
      responses:
        '200': { description: The legal entity., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/LegalEntity' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /legal-entities/{legalEntityId}/deactivation:
    post:
      operationId: deactivateLegalEntity
      summary: Deactivate a legal entity on which no active outlet depends
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: legalEntityId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The legal entity., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/LegalEntity' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /legal-entities/{legalEntityId}/reactivation:
    post:
      operationId: reactivateLegalEntity
      summary: Reactivate a legal entity
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: legalEntityId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The legal entity., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/LegalEntity' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /business-units:
    get:
      operationId: listBusinessUnits
      summary: A page of business units
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: status, in: query, schema: { enum: [active, inactive, archived, all], default: all } }
        - { name: sort, in: query, schema: { enum: [createdAt, -createdAt, name, -name, code, -code], default: -createdAt } }
        - { name: countOutlets, in: query, description: 'Adds each outletCount.', schema: { enum: [active, all] } }
        - { name: asOf, in: query, description: 'The date of the assignments; by default, today at each site.', schema: { type: string, format: date } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/BusinessUnit' } }, meta: { $ref: '#/components/schemas/StructurePageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: registerBusinessUnit
      summary: Register a business unit
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewBusinessUnit' } } } }
      responses:
        '201': { description: The business unit., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/BusinessUnit' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /business-units/{businessUnitId}:
    get:
      operationId: readBusinessUnit
      summary: One business unit, with an ETag
      parameters: [{ $ref: '#/components/parameters/Organization' }, { name: businessUnitId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The business unit., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/BusinessUnit' } } } } } }
        '304': { description: The ETag in If-None-Match still holds. }
        4XX: { $ref: '#/components/responses/Problem' }
    patch:
      operationId: updateBusinessUnit
      summary: Rename a business unit
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: businessUnitId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StructureRenaming' } } } }
      responses:
        '200': { description: The business unit., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/BusinessUnit' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /business-units/{businessUnitId}/deactivation:
    post:
      operationId: deactivateBusinessUnit
      summary: Deactivate a business unit on which no active outlet depends
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: businessUnitId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The business unit., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/BusinessUnit' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /business-units/{businessUnitId}/reactivation:
    post:
      operationId: reactivateBusinessUnit
      summary: Reactivate a business unit
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: businessUnitId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The business unit., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/BusinessUnit' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /brands:
    get:
      operationId: listBrands
      summary: A page of brands
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: status, in: query, schema: { enum: [active, inactive, archived, all], default: all } }
        - { name: sort, in: query, schema: { enum: [createdAt, -createdAt, name, -name, code, -code], default: -createdAt } }
        - { name: countOutlets, in: query, description: 'Adds each outletCount.', schema: { enum: [active, all] } }
        - { name: asOf, in: query, description: 'The date of the assignments; by default, today at each site.', schema: { type: string, format: date } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Brand' } }, meta: { $ref: '#/components/schemas/StructurePageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: registerBrand
      summary: Register a brand
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewBrand' } } } }
      responses:
        '201': { description: The brand., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Brand' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /brands/{brandId}:
    get:
      operationId: readBrand
      summary: One brand, with an ETag
      parameters: [{ $ref: '#/components/parameters/Organization' }, { name: brandId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The brand., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Brand' } } } } } }
        '304': { description: The ETag in If-None-Match still holds. }
        4XX: { $ref: '#/components/responses/Problem' }
    patch:
      operationId: updateBrand
      summary: Rename a brand
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: brandId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StructureRenaming' } } } }
      responses:
        '200': { description: The brand., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Brand' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /brands/{brandId}/deactivation:
    post:
      operationId: deactivateBrand
      summary: Deactivate a brand on which no active outlet depends
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: brandId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The brand., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Brand' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /brands/{brandId}/reactivation:
    post:
      operationId: reactivateBrand
      summary: Reactivate a brand
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: brandId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The brand., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Brand' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sites:
    get:
      operationId: listSites
      summary: A page of sites
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: status, in: query, schema: { enum: [active, inactive, archived, all], default: all } }
        - { name: sort, in: query, schema: { enum: [createdAt, -createdAt, name, -name, code, -code], default: -createdAt } }
        - { name: countOutlets, in: query, description: 'Adds each outletCount.', schema: { enum: [active, all] } }
        - { name: asOf, in: query, description: 'The date of the assignments; by default, today at each site.', schema: { type: string, format: date } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Site' } }, meta: { $ref: '#/components/schemas/StructurePageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: registerSite
      summary: Register a site
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewSite' } } } }
      responses:
        '201': { description: The site., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Site' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sites/{siteId}:
    get:
      operationId: readSite
      summary: One site, with an ETag
      parameters: [{ $ref: '#/components/parameters/Organization' }, { name: siteId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The site., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Site' } } } } } }
        '304': { description: The ETag in If-None-Match still holds. }
        4XX: { $ref: '#/components/responses/Problem' }
    patch:
      operationId: updateSite
      summary: Change a site
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: siteId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/SiteChange' } } } }
      responses:
        '200': { description: The site., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Site' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sites/{siteId}/deactivation:
    post:
      operationId: deactivateSite
      summary: Deactivate a site on which no active outlet depends
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: siteId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The site., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Site' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sites/{siteId}/reactivation:
    post:
      operationId: reactivateSite
      summary: Reactivate a site
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: siteId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The site., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Site' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sales-channels:
    get:
      operationId: listSalesChannels
      summary: A page of sales channels
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: status, in: query, schema: { enum: [active, inactive, archived, all], default: all } }
        - { name: sort, in: query, schema: { enum: [createdAt, -createdAt, name, -name, code, -code], default: -createdAt } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/SalesChannel' } }, meta: { $ref: '#/components/schemas/StructurePageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: registerSalesChannel
      summary: Register a sales channel
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewSalesChannel' } } } }
      responses:
        '201': { description: The sales channel., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SalesChannel' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sales-channels/{salesChannelId}:
    get:
      operationId: readSalesChannel
      summary: One sales channel, with an ETag
      parameters: [{ $ref: '#/components/parameters/Organization' }, { name: salesChannelId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The sales channel., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SalesChannel' } } } } } }
        '304': { description: The ETag in If-None-Match still holds. }
        4XX: { $ref: '#/components/responses/Problem' }
    patch:
      operationId: updateSalesChannel
      summary: Rename a sales channel
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: salesChannelId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StructureRenaming' } } } }
      responses:
        '200': { description: The sales channel., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SalesChannel' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sales-channels/{salesChannelId}/deactivation:
    post:
      operationId: deactivateSalesChannel
      summary: Deactivate a sales channel
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: salesChannelId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The sales channel., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SalesChannel' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sales-channels/{salesChannelId}/reactivation:
    post:
      operationId: reactivateSalesChannel
      summary: Reactivate a sales channel
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: salesChannelId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The sales channel., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SalesChannel' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /outlets:
    get:
      operationId: listOutlets
      summary: A page of outlets; q also searches their sites
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: status, in: query, schema: { enum: [active, inactive, archived, all], default: all } }
        - { name: sort, in: query, schema: { enum: [createdAt, -createdAt, name, -name, code, -code, site, -site, brand, -brand, businessUnit, -businessUnit, legalEntity, -legalEntity], default: -createdAt } }
        - { name: asOf, in: query, description: 'The date of the assignments; by default, today at each site.', schema: { type: string, format: date } }
        - { name: brandId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: parentOutletId, in: query, schema: { anyOf: [{ $ref: '#/components/schemas/Id' }, { const: none }] } }
        - { name: businessUnitId, in: query, schema: { anyOf: [{ $ref: '#/components/schemas/Id' }, { const: none }] } }
        - { name: legalEntityId, in: query, schema: { anyOf: [{ $ref: '#/components/schemas/Id' }, { const: none }] } }
        - { name: roots, in: query, description: 'Only outlets whose parent, if any, does not pass the same filters.', schema: { type: boolean } }
        - { name: total, in: query, description: 'Adds meta.total, which counts the outlets that pass the filters, roots or not.', schema: { type: boolean } }
        - { name: siteId, in: query, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/OutletDetails' } }, meta: { $ref: '#/components/schemas/StructurePageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: openOutlet
      summary: Open an outlet, assigned from today if a unit or an entity is given
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewOutlet' } } } }
      responses:
        '201': { description: The outlet., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Outlet' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sites/{siteId}/outlets:
    get:
      operationId: listSiteOutlets
      summary: A page of one site's outlets
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: siteId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: status, in: query, schema: { enum: [active, inactive, archived, all], default: all } }
        - { name: sort, in: query, schema: { enum: [createdAt, -createdAt, name, -name, code, -code, site, -site, brand, -brand, businessUnit, -businessUnit, legalEntity, -legalEntity], default: -createdAt } }
        - { name: asOf, in: query, description: 'The date of the assignments; by default, today at each site.', schema: { type: string, format: date } }
        - { name: brandId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: parentOutletId, in: query, schema: { anyOf: [{ $ref: '#/components/schemas/Id' }, { const: none }] } }
        - { name: businessUnitId, in: query, schema: { anyOf: [{ $ref: '#/components/schemas/Id' }, { const: none }] } }
        - { name: legalEntityId, in: query, schema: { anyOf: [{ $ref: '#/components/schemas/Id' }, { const: none }] } }
        - { name: roots, in: query, description: 'Only outlets whose parent, if any, does not pass the same filters.', schema: { type: boolean } }
        - { name: total, in: query, description: 'Adds meta.total, which counts the outlets that pass the filters, roots or not.', schema: { type: boolean } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/OutletDetails' } }, meta: { $ref: '#/components/schemas/StructurePageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /outlets/{outletId}:
    get:
      operationId: readOutlet
      summary: One outlet, with an ETag
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: asOf, in: query, description: 'The date of the assignments; by default, today at each site.', schema: { type: string, format: date } }
      responses:
        '200': { description: The outlet., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/OutletDetails' } } } } } }
        '304': { description: The ETag in If-None-Match still holds. }
        4XX: { $ref: '#/components/responses/Problem' }
    patch:
      operationId: updateOutlet
      summary: Rename an outlet
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StructureRenaming' } } } }
      responses:
        '200': { description: The outlet., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Outlet' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /outlets/{outletId}/deactivation:
    post:
      operationId: deactivateOutlet
      summary: Deactivate an outlet on which no active outlet depends
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The outlet., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Outlet' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /outlets/{outletId}/reactivation:
    post:
      operationId: reactivateOutlet
      summary: Reactivate an outlet
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The outlet., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Outlet' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /business-units/{businessUnitId}/verticals/{verticalCode}/activation:
    post:
      operationId: activateVertical
      summary: Turn a vertical on in a business unit
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: businessUnitId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }, { name: verticalCode, in: path, required: true, schema: { $ref: '#/components/schemas/VerticalCode' } }]
      responses:
        '200': { description: On again or already., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/UnitVertical' } } } } } }
        '201': { description: On for the first time., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/UnitVertical' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /business-units/{businessUnitId}/verticals/{verticalCode}/deactivation:
    post:
      operationId: deactivateVertical
      summary: Turn a vertical off, unless it is the organization's last
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: businessUnitId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }, { name: verticalCode, in: path, required: true, schema: { $ref: '#/components/schemas/VerticalCode' } }]
      responses:
        '200': { description: It is off., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/UnitVertical' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /outlets/{outletId}/re-parenting:
    post:
      operationId: reparentOutlet
      summary: Move an outlet under another at its site, or to the top level
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/Reparenting' } } } }
      responses:
        '200': { description: The outlet., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Outlet' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /outlets/{outletId}/history:
    get:
      operationId: readOutletHistory
      summary: An outlet with both of its histories, with an ETag
      parameters: [{ $ref: '#/components/parameters/Organization' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The history., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/OutletHistory' } } } } } }
        '304': { description: The ETag in If-None-Match still holds. }
        4XX: { $ref: '#/components/responses/Problem' }
  /outlets/{outletId}/legal-entity-assignments:
    get:
      operationId: listLegalEntityAssignments
      summary: The latest 500 of an outlet's legal entity assignments, oldest first
      parameters: [{ $ref: '#/components/parameters/Organization' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The history., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/AssignmentPeriod' } }, meta: { $ref: '#/components/schemas/TruncationMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: assignLegalEntity
      summary: Assign an outlet to a legal entity, or move the end of that assignment
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/LegalEntityAssignmentTerms' } } } }
      responses:
        '200': { description: It already held., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/OutletAssignment' } } } } } }
        '201': { description: A new assignment., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/OutletAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /outlets/{outletId}/legal-entity-assignments/{assignmentId}/cancellation:
    post:
      operationId: cancelLegalEntityAssignment
      summary: Cancel an assignment that has not started, and restore the period that it cut short
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }, { name: assignmentId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: It is cancelled., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/OutletAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /legal-entity-assignments:
    post:
      operationId: assignManyToLegalEntity
      summary: Assign many outlets to a legal entity, all or none
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/BulkLegalEntityAssignment' } } } }
      responses:
        '200': { description: All already held., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/OutletAssignment' } } } } } } }
        '201': { description: At least one is new., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/OutletAssignment' } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /outlets/{outletId}/business-unit-assignments:
    get:
      operationId: listBusinessUnitAssignments
      summary: The latest 500 of an outlet's business unit assignments, oldest first
      parameters: [{ $ref: '#/components/parameters/Organization' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: The history., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/AssignmentPeriod' } }, meta: { $ref: '#/components/schemas/TruncationMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: assignBusinessUnit
      summary: Assign an outlet to a business unit, or move the end of that assignment
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/BusinessUnitAssignmentTerms' } } } }
      responses:
        '200': { description: It already held., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/OutletAssignment' } } } } } }
        '201': { description: A new assignment., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/OutletAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /outlets/{outletId}/business-unit-assignments/{assignmentId}/cancellation:
    post:
      operationId: cancelBusinessUnitAssignment
      summary: Cancel an assignment that has not started, and restore the period that it cut short
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }, { name: outletId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }, { name: assignmentId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '200': { description: It is cancelled., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/OutletAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /business-unit-assignments:
    post:
      operationId: assignManyToBusinessUnit
      summary: Assign many outlets to a business unit, all or none
      parameters: [{ $ref: '#/components/parameters/Organization' }, { $ref: '#/components/parameters/IfMatch' }, { $ref: '#/components/parameters/DryRun' }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/BulkBusinessUnitAssignment' } } } }
      responses:
        '200': { description: All already held., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/OutletAssignment' } } } } } } }
        '201': { description: At least one is new., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/OutletAssignment' } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
