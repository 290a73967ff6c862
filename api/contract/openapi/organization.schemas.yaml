    StructureName: { type: string, minLength: 1, maxLength: 200 }
    StructureCode: { type: string, minLength: 1, maxLength: 50, description: 'Unique among its kind in the organization, whatever its case.' }
    StructureStatus: { enum: [active, inactive, archived] }
    VerticalCode: { type: string, pattern: '^[a-z][a-z0-9_]{1,79}$' }
    TruncationMeta:
      type: object
      required: [truncated]
      properties:
        truncated: { type: boolean }
    StructurePageMeta:
      allOf: [{ $ref: '#/components/schemas/PageMeta' }]
      properties: { total: { type: integer }, unassignedOutlets: { type: integer } }
    OrganizationProfile:
      type: object
      required: [organizationId, code, name, countryCode, defaultCurrency, defaultLocale, status]
      properties:
        organizationId: { $ref: '#/components/schemas/Id' }
        code: { type: string }
        name: { $ref: '#/components/schemas/StructureName' }
        countryCode: { type: string, pattern: '^[A-Z]{2}$' }
        defaultCurrency: { type: string }
        defaultLocale: { type: string }
        status: { type: string }
    OrganizationProfileChange:
      type: object
      additionalProperties: false
      minProperties: 1
      properties:
        name: { $ref: '#/components/schemas/StructureName' }
        defaultCurrency: { type: string }
        defaultLocale: { type: string }
    StructureRenaming:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { $ref: '#/components/schemas/StructureName' }
    NewLegalEntity:
      type: object
      additionalProperties: false
      required: [code, legalName, incorporationCountry]
      properties:
        code: { $ref: '#/components/schemas/StructureCode' }
        legalName: { $ref: '#/components/schemas/StructureName' }
        tradeName: { type: [string, 'null'], maxLength: 200 }
        incorporationCountry: { type: string, pattern: '^[A-Z]{2}$' }
    LegalEntity:
      type: object
      required: [legalEntityId, code, legalName, tradeName, incorporationCountry, status]
      properties:
        legalEntityId: { $ref: '#/components/schemas/Id' }
        code: { $ref: '#/components/schemas/StructureCode' }
        legalName: { $ref: '#/components/schemas/StructureName' }
        tradeName: { type: [string, 'null'], maxLength: 200 }
        incorporationCountry: { type: string, pattern: '^[A-Z]{2}$' }
        status: { $ref: '#/components/schemas/StructureStatus' }
        outletCount: { type: integer }
    LegalEntityChange:
      type: object
      additionalProperties: false
      minProperties: 1
      properties:
        legalName: { $ref: '#/components/schemas/StructureName' }
        tradeName: { type: [string, 'null'], maxLength: 200 }
    NewBusinessUnit:
      type: object
      additionalProperties: false
      required: [code, name]
      properties:
        code: { type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,79}$' }
        name: { $ref: '#/components/schemas/StructureName' }
        verticalCodes: { type: array, maxItems: 20, uniqueItems: true, items: { $ref: '#/components/schemas/VerticalCode' } }
    BusinessUnit:
      type: object
      required: [businessUnitId, code, name, verticalCodes, status]
      properties:
        businessUnitId: { $ref: '#/components/schemas/Id' }
        code: { type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,79}$' }
        name: { $ref: '#/components/schemas/StructureName' }
        verticalCodes: { type: array, maxItems: 20, uniqueItems: true, items: { $ref: '#/components/schemas/VerticalCode' } }
        status: { $ref: '#/components/schemas/StructureStatus' }
        outletCount: { type: integer }
    UnitVertical:
      type: object
      required: [businessUnitId, verticalCode, status]
      properties:
        businessUnitId: { $ref: '#/components/schemas/Id' }
        verticalCode: { $ref: '#/components/schemas/VerticalCode' }
        status: { enum: [active, inactive] }
    NewBrand:
      type: object
      additionalProperties: false
      required: [code, name]
      properties:
        code: { $ref: '#/components/schemas/StructureCode' }
        name: { $ref: '#/components/schemas/StructureName' }
    Brand:
      type: object
      required: [brandId, code, name, status]
      properties:
        brandId: { $ref: '#/components/schemas/Id' }
        code: { $ref: '#/components/schemas/StructureCode' }
        name: { $ref: '#/components/schemas/StructureName' }
        status: { $ref: '#/components/schemas/StructureStatus' }
        outletCount: { type: integer }
    NewSite:
      type: object
      additionalProperties: false
      required: [code, name, countryCode, timezone]
      properties:
        code: { $ref: '#/components/schemas/StructureCode' }
        name: { $ref: '#/components/schemas/StructureName' }
        countryCode: { type: string, pattern: '^[A-Z]{2}$' }
        timezone: { type: string, description: An IANA name or alias. }
        address: { type: [string, 'null'], maxLength: 500 }
        city: { type: [string, 'null'], maxLength: 200 }
        region: { type: [string, 'null'], maxLength: 200 }
        postalCode: { type: [string, 'null'], maxLength: 50 }
        latitude: { type: [number, 'null'], minimum: -90, maximum: 90 }
        longitude: { type: [number, 'null'], minimum: -180, maximum: 180 }
    Site:
      type: object
      required: [siteId, code, name, countryCode, timezone, address, city, region, postalCode, latitude, longitude, status]
      properties:
        siteId: { $ref: '#/components/schemas/Id' }
        code: { $ref: '#/components/schemas/StructureCode' }
        name: { $ref: '#/components/schemas/StructureName' }
        countryCode: { type: string, pattern: '^[A-Z]{2}$' }
        timezone: { type: string, description: An IANA name or alias. }
        address: { type: [string, 'null'], maxLength: 500 }
        city: { type: [string, 'null'], maxLength: 200 }
        region: { type: [string, 'null'], maxLength: 200 }
        postalCode: { type: [string, 'null'], maxLength: 50 }
        latitude: { type: [number, 'null'], minimum: -90, maximum: 90 }
        longitude: { type: [number, 'null'], minimum: -180, maximum: 180 }
        status: { $ref: '#/components/schemas/StructureStatus' }
        outletCount: { type: integer }
    SiteChange:
      type: object
      additionalProperties: false
      minProperties: 1
      properties:
        name: { $ref: '#/components/schemas/StructureName' }
        countryCode: { type: string, pattern: '^[A-Z]{2}$' }
        timezone: { type: string, description: An IANA name or alias. }
        address: { type: [string, 'null'], maxLength: 500 }
        city: { type: [string, 'null'], maxLength: 200 }
        region: { type: [string, 'null'], maxLength: 200 }
        postalCode: { type: [string, 'null'], maxLength: 50 }
        latitude: { type: [number, 'null'], minimum: -90, maximum: 90 }
        longitude: { type: [number, 'null'], minimum: -180, maximum: 180 }
    NewSalesChannel:
      type: object
      additionalProperties: false
      required: [code, name, channelKind]
      properties:
        code: { $ref: '#/components/schemas/StructureCode' }
        name: { $ref: '#/components/schemas/StructureName' }
        channelKind: { enum: [pos, storefront, kiosk, marketplace, api, phone, manual, import, other] }
    SalesChannel:
      type: object
      required: [salesChannelId, code, name, channelKind, status]
      properties:
        salesChannelId: { $ref: '#/components/schemas/Id' }
        code: { $ref: '#/components/schemas/StructureCode' }
        name: { $ref: '#/components/schemas/StructureName' }
        channelKind: { enum: [pos, storefront, kiosk, marketplace, api, phone, manual, import, other] }
        status: { $ref: '#/components/schemas/StructureStatus' }
    NewOutlet:
      type: object
      additionalProperties: false
      required: [code, name, brandId, siteId]
      properties:
        code: { $ref: '#/components/schemas/StructureCode' }
        name: { $ref: '#/components/schemas/StructureName' }
        brandId: { $ref: '#/components/schemas/Id' }
        siteId: { $ref: '#/components/schemas/Id' }
        parentOutletId: { type: [string, 'null'], format: uuid }
        businessUnitId: { type: [string, 'null'], format: uuid }
        legalEntityId: { type: [string, 'null'], format: uuid }
    Outlet:
      type: object
      required: [outletId, code, name, brandId, siteId, parentOutletId, status]
      properties:
        outletId: { $ref: '#/components/schemas/Id' }
        code: { $ref: '#/components/schemas/StructureCode' }
        name: { $ref: '#/components/schemas/StructureName' }
        brandId: { $ref: '#/components/schemas/Id' }
        siteId: { $ref: '#/components/schemas/Id' }
        parentOutletId: { type: [string, 'null'], format: uuid }
        status: { $ref: '#/components/schemas/StructureStatus' }
    Reparenting:
      type: object
      additionalProperties: false
      required: [parentOutletId]
      properties:
        parentOutletId: { type: [string, 'null'], format: uuid }
    AssignedOutlet:
      type: object
      required: [currentBusinessUnitId, currentLegalEntityId]
      properties:
        currentBusinessUnitId: { type: [string, 'null'], format: uuid }
        currentLegalEntityId: { type: [string, 'null'], format: uuid }
      allOf: [{ $ref: '#/components/schemas/Outlet' }]
    OutletDetails:
      type: object
      required: [today, ancestorIds, site, brandName, parentName, businessUnitName, legalEntityName]
      properties:
        today: { type: string, format: date }
        ancestorIds: { type: array, items: { $ref: '#/components/schemas/Id' } }
        site: { $ref: '#/components/schemas/Site' }
        brandName: { type: string }
        parentName: { type: [string, 'null'] }
        businessUnitName: { type: [string, 'null'] }
        legalEntityName: { type: [string, 'null'] }
        childCount: { type: integer, description: In lists; counts the children that pass the same filters. }
      allOf: [{ $ref: '#/components/schemas/AssignedOutlet' }]
    Structure:
      type: object
      required: [businessUnits, legalEntities, brands, sites, salesChannels, outlets]
      properties:
        businessUnits: { type: array, items: { $ref: '#/components/schemas/BusinessUnit' } }
        legalEntities: { type: array, items: { $ref: '#/components/schemas/LegalEntity' } }
        brands: { type: array, items: { $ref: '#/components/schemas/Brand' } }
        sites: { type: array, items: { $ref: '#/components/schemas/Site' } }
        salesChannels: { type: array, items: { $ref: '#/components/schemas/SalesChannel' } }
        outlets: { type: array, items: { $ref: '#/components/schemas/AssignedOutlet' } }
    LegalEntityAssignmentTerms:
      type: object
      additionalProperties: false
      required: [legalEntityId]
      properties:
        legalEntityId: { $ref: '#/components/schemas/Id' }
        validFrom: { type: [string, 'null'], format: date, description: 'By default, today at the site.' }
        validUntil: { type: [string, 'null'], format: date, description: 'The first day without it. Null is no end; left out, a stored end stays.' }
    BulkLegalEntityAssignment:
      type: object
      additionalProperties: false
      required: [outletIds, legalEntityId]
      properties:
        outletIds: { type: array, minItems: 1, maxItems: 2000, uniqueItems: true, items: { $ref: '#/components/schemas/Id' } }
        legalEntityId: { $ref: '#/components/schemas/Id' }
        validFrom: { type: [string, 'null'], format: date, description: 'By default, today at the site.' }
        validUntil: { type: [string, 'null'], format: date, description: 'The first day without it. Null is no end; left out, a stored end stays.' }
    BusinessUnitAssignmentTerms:
      type: object
      additionalProperties: false
      required: [businessUnitId]
      properties:
        businessUnitId: { $ref: '#/components/schemas/Id' }
        validFrom: { type: [string, 'null'], format: date, description: 'By default, today at the site.' }
        validUntil: { type: [string, 'null'], format: date, description: 'The first day without it. Null is no end; left out, a stored end stays.' }
    BulkBusinessUnitAssignment:
      type: object
      additionalProperties: false
      required: [outletIds, businessUnitId]
      properties:
        outletIds: { type: array, minItems: 1, maxItems: 2000, uniqueItems: true, items: { $ref: '#/components/schemas/Id' } }
        businessUnitId: { $ref: '#/components/schemas/Id' }
        validFrom: { type: [string, 'null'], format: date, description: 'By default, today at the site.' }
        validUntil: { type: [string, 'null'], format: date, description: 'The first day without it. Null is no end; left out, a stored end stays.' }
    OutletAssignment:
      type: object
      required: [id, outletId, validFrom, validUntil, status]
      properties:
        id: { $ref: '#/components/schemas/Id' }
        outletId: { $ref: '#/components/schemas/Id' }
        legalEntityId: { $ref: '#/components/schemas/Id' }
        businessUnitId: { $ref: '#/components/schemas/Id' }
        validFrom: { type: string, format: date }
        validUntil: { type: [string, 'null'], format: date }
        status: { enum: [active, superseded, cancelled] }
    AssignmentPeriod:
      type: object
      required: [id, targetId, targetName, validFrom, validUntil, status, createdAt]
      properties:
        id: { $ref: '#/components/schemas/Id' }
        targetId: { $ref: '#/components/schemas/Id' }
        targetName: { type: string }
        validFrom: { type: string, format: date }
        validUntil: { type: [string, 'null'], format: date }
        status: { enum: [active, superseded, cancelled] }
        createdAt: { type: string, format: date-time }
    OutletHistory:
      type: object
      required: [outlet, legalEntityAssignments, businessUnitAssignments, truncated]
      properties:
        outlet: { $ref: '#/components/schemas/OutletDetails' }
        legalEntityAssignments: { type: array, items: { $ref: '#/components/schemas/AssignmentPeriod' } }
        businessUnitAssignments: { type: array, items: { $ref: '#/components/schemas/AssignmentPeriod' } }
        truncated: { type: boolean }
