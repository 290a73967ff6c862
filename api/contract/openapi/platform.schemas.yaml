    ReasonText: { type: string, minLength: 1, maxLength: 1000 }
    LimitValue: { type: [integer, 'null'], minimum: 0, maximum: 2147483647, description: Null is unlimited. }
    OrganizationStatus: { enum: [active, suspended, archived] }
    OfferingAudience: { enum: [public, staff] }
    DottedCode: { type: string, maxLength: 120, pattern: '^[a-z][a-z0-9_]*(\.[a-z][a-z0-9_]*)+$' }
    StaffReason:
      type: object
      additionalProperties: false
      required: [reasonText]
      properties:
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    OptionalStaffReason:
      type: object
      additionalProperties: false
      properties:
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    AvailableOffering:
      type: object
      required: [planOfferingId, planCode, planName, versionNumber, audience, limits]
      properties:
        planOfferingId: { $ref: '#/components/schemas/Id' }
        planCode: { type: string }
        planName: { type: string }
        versionNumber: { type: integer }
        audience: { $ref: '#/components/schemas/OfferingAudience' }
        limits: { type: object, additionalProperties: { $ref: '#/components/schemas/LimitValue' } }
    NewOrganization:
      type: object
      additionalProperties: false
      required: [code, name, countryCode, defaultCurrency, businessUnit, verticalCodes, planOfferingId]
      properties:
        code: { type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9_-]{0,62}$' }
        name: { type: string, minLength: 1, maxLength: 200 }
        countryCode: { type: string }
        defaultCurrency: { type: string }
        defaultLocale: { type: string, default: en-US }
        businessUnit: { type: object, additionalProperties: false, required: [code, name], properties: { code: { type: string }, name: { type: string, minLength: 1, maxLength: 200 } } }
        verticalCodes: { type: array, minItems: 1, maxItems: 20, items: { type: string } }
        planOfferingId: { $ref: '#/components/schemas/Id' }
    MyOrganization:
      type: object
      required: [organizationId, id, code, name, membershipStatus]
      properties:
        organizationId: { $ref: '#/components/schemas/Id' }
        id: { $ref: '#/components/schemas/Id' }
        code: { type: string }
        name: { type: string }
        membershipStatus: { const: active }
    SessionContext:
      type: object
      required: [identity, impersonation, organizationContext]
      properties:
        identity: { type: object, required: [identityId, displayName, identifiers, isStaff, elevatedUntil], properties: { identityId: { $ref: '#/components/schemas/Id' }, displayName: { type: [string, 'null'] }, identifiers: { type: array, items: { type: object, required: [type, value], properties: { type: { enum: [email, phone] }, value: { type: string } } } }, isStaff: { type: boolean }, elevatedUntil: { type: [string, 'null'], format: date-time } } }
        impersonation: { type: [object, 'null'], required: [impersonationId, expiresAt, mayWrite], properties: { impersonationId: { $ref: '#/components/schemas/Id' }, expiresAt: { type: string, format: date-time }, mayWrite: { type: boolean } } }
        organizationContext: { $ref: '#/components/schemas/OrganizationContext' }
    OrganizationContext:
      type: object
      required: [selectedOrganizationId, selectedOrganization, hasAvailableOrganizations, membershipId, roles, permissions, organizationWidePermissions]
      properties:
        selectedOrganizationId: { type: [string, 'null'], format: uuid }
        selectedOrganization: { type: [object, 'null'], required: [id, code, name, countryCode, defaultLocale], properties: { id: { $ref: '#/components/schemas/Id' }, code: { type: string }, name: { type: string }, countryCode: { type: string }, defaultLocale: { type: string } } }
        hasAvailableOrganizations: { type: boolean }
        membershipId: { type: [string, 'null'], format: uuid }
        roles: { type: array, items: { type: object, required: [code, name, scope], properties: { code: { type: string }, name: { type: string }, scope: { type: object, required: [kind, id, includeDescendants], properties: { kind: { type: string }, id: { type: [string, 'null'], format: uuid }, includeDescendants: { type: boolean } } } } } }
        permissions: { type: array, items: { type: string }, description: Held at any place. }
        organizationWidePermissions: { type: array, items: { type: string } }
    Operation:
      type: object
      additionalProperties: false
      required: [permissionCode]
      properties:
        permissionCode: { type: string }
        capabilityCode: { type: [string, 'null'] }
        outletId: { type: [string, 'null'] }
        verticalCode: { type: [string, 'null'] }
    AuthorizationDecision:
      type: object
      required: [decision, allowed, refusal]
      properties:
        decision: { enum: [tenant_context_missing, permission_missing, scope_unavailable, capability_not_entitled, outlet_not_operational, vertical_inactive, allowed] }
        allowed: { type: boolean }
        refusal: { type: [object, 'null'], required: [status, code, detail], properties: { status: { type: integer }, code: { type: string }, detail: { type: string } } }
    Entitlements:
      type: object
      required: [subscription, limits, capabilities]
      properties:
        subscription: { type: [object, 'null'], required: [subscriptionId, planOfferingId, planCode, planName, versionNumber, startedAt, lapsesAt, status], properties: { subscriptionId: { $ref: '#/components/schemas/Id' }, planOfferingId: { $ref: '#/components/schemas/Id' }, planCode: { type: string }, planName: { type: string }, versionNumber: { type: integer }, startedAt: { type: string, format: date-time }, lapsesAt: { type: [string, 'null'], format: date-time }, status: { enum: [active, suspended, lapsed] } } }
        limits: { type: array, items: { $ref: '#/components/schemas/EffectiveLimit' } }
        capabilities: { type: array, items: { $ref: '#/components/schemas/EffectiveCapability' } }
    EffectiveLimit:
      type: object
      required: [code, name, value, planValue, used, override]
      properties:
        code: { type: string }
        name: { type: string }
        value: { $ref: '#/components/schemas/LimitValue' }
        planValue: { $ref: '#/components/schemas/LimitValue' }
        used: { type: [integer, 'null'] }
        override: { type: [object, 'null'], required: [overrideId, reasonText, expiresAt], properties: { overrideId: { $ref: '#/components/schemas/Id' }, reasonText: { type: string }, expiresAt: { type: [string, 'null'], format: date-time } } }
    EffectiveCapability:
      type: object
      required: [code, name, enabled, inPlan, override]
      properties:
        code: { type: string }
        name: { type: string }
        enabled: { type: boolean }
        inPlan: { type: boolean }
        override: { type: [object, 'null'], required: [overrideId, effect, reasonText, expiresAt], properties: { overrideId: { $ref: '#/components/schemas/Id' }, effect: { enum: [grant, deny] }, reasonText: { type: string }, expiresAt: { type: [string, 'null'], format: date-time } } }
    AuditRecord:
      type: object
      required: [auditRecordId, occurredAt, action, outcome, reason, actor, onBehalfOf, target, subject, changes, requestId]
      properties:
        auditRecordId: { $ref: '#/components/schemas/Id' }
        occurredAt: { type: string, format: date-time }
        action: { type: string }
        outcome: { enum: [success, denied] }
        reason: { type: [string, 'null'] }
        actor: { type: object, required: [identityId, membershipId, name, isSupport], properties: { identityId: { type: [string, 'null'], format: uuid }, membershipId: { type: [string, 'null'], format: uuid }, name: { type: [string, 'null'] }, isSupport: { type: boolean } } }
        onBehalfOf: { type: [object, 'null'], required: [membershipId, impersonationId, name], properties: { membershipId: { $ref: '#/components/schemas/Id' }, impersonationId: { $ref: '#/components/schemas/Id' }, name: { type: [string, 'null'] } } }
        target: { type: object, required: [kind, id, name], properties: { kind: { type: string }, id: { type: [string, 'null'], format: uuid }, name: { type: [string, 'null'] } } }
        subject: { type: [object, 'null'], required: [id, name], properties: { id: { $ref: '#/components/schemas/Id' }, name: { type: [string, 'null'] } } }
        organization: { type: [object, 'null'], required: [id, name], properties: { id: { $ref: '#/components/schemas/Id' }, name: { type: string } } }
        changes: { type: array, items: { type: object, required: [attribute], properties: { attribute: { type: string }, before: {}, after: {}, beforeName: { type: string }, afterName: { type: string } } } }
        requestId: { type: [string, 'null'] }
    AuditSubject:
      type: object
      required: [id, kind, name, detail]
      properties:
        id: { $ref: '#/components/schemas/Id' }
        kind: { type: string }
        name: { type: string }
        detail: { type: [string, 'null'] }
    SupportOrganization:
      type: object
      required: [organizationId, code, name, status, countryCode, createdAt, planName, seatsUsed, matchedAddress]
      properties:
        organizationId: { $ref: '#/components/schemas/Id' }
        code: { type: string }
        name: { type: string }
        status: { $ref: '#/components/schemas/OrganizationStatus' }
        countryCode: { type: string }
        createdAt: { type: string, format: date-time }
        planName: { type: [string, 'null'] }
        seatsUsed: { type: integer }
        matchedAddress: { type: [string, 'null'] }
    SupportMember:
      type: object
      required: [membershipId, identityId, displayName, identifiers, status, joinedAt, roles, hasSecondFactor]
      properties:
        membershipId: { $ref: '#/components/schemas/Id' }
        identityId: { $ref: '#/components/schemas/Id' }
        displayName: { type: [string, 'null'] }
        identifiers: { type: array, items: { type: object, required: [type, value], properties: { type: { enum: [email, phone] }, value: { type: string } } } }
        status: { enum: [active, suspended] }
        joinedAt: { type: string, format: date-time }
        roles: { type: array, items: { type: object, required: [code, name], properties: { code: { type: string }, name: { type: string } } } }
        hasSecondFactor: { type: boolean }
    SupportOrganizationFacts:
      type: object
      required: [organizationId, code, name, status, countryCode, createdAt, outlets, deliveryFailures, owners]
      properties:
        organizationId: { $ref: '#/components/schemas/Id' }
        code: { type: string }
        name: { type: string }
        status: { $ref: '#/components/schemas/OrganizationStatus' }
        countryCode: { type: string }
        createdAt: { type: string, format: date-time }
        outlets: { type: integer }
        deliveryFailures: { type: integer }
        owners: { type: array, items: { $ref: '#/components/schemas/SupportMember' } }
    SupportOrganizationDetail: { allOf: [{ $ref: '#/components/schemas/SupportOrganizationFacts' }, { $ref: '#/components/schemas/Entitlements' }] }
    SupportMessage:
      type: object
      required: [messageId, purpose, recipient, organizationId, organizationName, invitationId, invitationStatus, state, isDeadLetter, cause, attempts, createdAt, nextAttemptAt]
      properties:
        messageId: { $ref: '#/components/schemas/Id' }
        purpose: { type: string }
        recipient: { type: [string, 'null'] }
        organizationId: { type: [string, 'null'], format: uuid }
        organizationName: { type: [string, 'null'] }
        invitationId: { type: [string, 'null'], format: uuid }
        invitationStatus: { type: [string, 'null'] }
        state: { enum: [pending, leased, published, dead_lettered] }
        isDeadLetter: { type: boolean }
        cause: { type: [string, 'null'] }
        attempts: { type: integer }
        createdAt: { type: string, format: date-time }
        nextAttemptAt: { type: [string, 'null'], format: date-time }
    MessageDiagnosis:
      type: object
      required: [messageId, state, attempts, cause, providerAnswer, createdAt, finishedAt, nextAttemptAt, correlationId]
      properties:
        messageId: { $ref: '#/components/schemas/Id' }
        state: { enum: [pending, leased, published, dead_lettered] }
        attempts: { type: integer }
        cause: { type: [string, 'null'] }
        providerAnswer: { type: [string, 'null'] }
        createdAt: { type: string, format: date-time }
        finishedAt: { type: [string, 'null'], format: date-time }
        nextAttemptAt: { type: [string, 'null'], format: date-time }
        correlationId: { type: [string, 'null'] }
    StaffMember:
      type: object
      required: [identityId, displayName, identifier, addedAt, hasSecondFactor]
      properties:
        identityId: { $ref: '#/components/schemas/Id' }
        displayName: { type: [string, 'null'] }
        identifier: { type: string }
        addedAt: { type: string, format: date-time }
        hasSecondFactor: { type: boolean }
    Impersonation:
      type: object
      required: [impersonationId, organizationId, membershipId, mayWrite, accessToken, expiresIn, expiresAt]
      properties:
        impersonationId: { $ref: '#/components/schemas/Id' }
        organizationId: { $ref: '#/components/schemas/Id' }
        membershipId: { $ref: '#/components/schemas/Id' }
        mayWrite: { type: boolean }
        accessToken: { type: string }
        expiresIn: { type: integer }
        expiresAt: { type: string, format: date-time }
    CatalogEntry:
      type: object
      required: [code, name, status]
      properties:
        code: { type: string }
        name: { type: string }
        status: { enum: [active, deprecated] }
    Catalog:
      type: object
      required: [permissions, capabilities, limits]
      properties:
        permissions: { type: array, items: { type: object, required: [code, name, delegable], properties: { code: { type: string }, name: { type: string }, delegable: { type: boolean } } } }
        capabilities: { type: array, items: { $ref: '#/components/schemas/CatalogEntry' } }
        limits: { type: array, items: { $ref: '#/components/schemas/CatalogEntry' } }
    Market:
      type: object
      required: [countryCode, name, status, planNames]
      properties:
        countryCode: { type: string }
        name: { type: string }
        status: { enum: [active, closed] }
        planNames: { type: array, items: { type: string } }
    PlanVersion:
      type: object
      required: [planVersionId, versionNumber, status, capabilityCodes, limits, publicMarkets, staffMarkets, organizations]
      properties:
        planVersionId: { $ref: '#/components/schemas/Id' }
        versionNumber: { type: integer }
        status: { enum: [draft, published, retired] }
        capabilityCodes: { type: array, items: { type: string } }
        limits: { type: object, additionalProperties: { $ref: '#/components/schemas/LimitValue' } }
        publicMarkets: { type: integer }
        staffMarkets: { type: integer }
        organizations: { type: integer }
    Plan:
      type: object
      required: [planId, code, name, versions]
      properties:
        planId: { $ref: '#/components/schemas/Id' }
        code: { type: string }
        name: { type: string }
        versions: { type: array, items: { $ref: '#/components/schemas/PlanVersion' } }
    PlanOffering:
      type: object
      required: [planOfferingId, countryCode, countryName, audience, status, availableFrom, availableUntil]
      properties:
        planOfferingId: { $ref: '#/components/schemas/Id' }
        countryCode: { type: string }
        countryName: { type: string }
        audience: { $ref: '#/components/schemas/OfferingAudience' }
        status: { enum: [active, paused, retired] }
        availableFrom: { type: [string, 'null'], format: date-time }
        availableUntil: { type: [string, 'null'], format: date-time }
    StaffAccountCommand:
      type: object
      additionalProperties: false
      required: [identifier, reasonText]
      properties:
        identifier: { type: string, description: An email or a phone number with its country code. }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    CodeDeclaration:
      type: object
      additionalProperties: false
      required: [code, name]
      properties:
        code: { $ref: '#/components/schemas/DottedCode' }
        name: { type: string, minLength: 1, maxLength: 200 }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    OwnerAppointment:
      type: object
      additionalProperties: false
      required: [membershipId, reasonText]
      properties:
        membershipId: { $ref: '#/components/schemas/Id' }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    NewImpersonation:
      type: object
      additionalProperties: false
      required: [membershipId, reasonText]
      properties:
        membershipId: { $ref: '#/components/schemas/Id' }
        minutes: { type: integer, minimum: 1, maximum: 60, default: 30 }
        mayWrite: { type: boolean, default: false }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    PlanChange:
      type: object
      additionalProperties: false
      required: [planOfferingId, reasonText]
      properties:
        planOfferingId: { $ref: '#/components/schemas/Id' }
        lapsesAt: { type: [string, 'null'], format: date-time }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    NewCapabilityOverride:
      type: object
      additionalProperties: false
      required: [capabilityCode, effect, reasonText]
      properties:
        capabilityCode: { type: string }
        effect: { enum: [grant, deny] }
        expiresAt: { type: [string, 'null'], format: date-time }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    NewLimitOverride:
      type: object
      additionalProperties: false
      required: [limitCode, value, reasonText]
      properties:
        limitCode: { type: string }
        value: { $ref: '#/components/schemas/LimitValue' }
        expiresAt: { type: [string, 'null'], format: date-time }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    PermissionDeclaration:
      type: object
      additionalProperties: false
      required: [code, name]
      properties:
        code: { $ref: '#/components/schemas/DottedCode' }
        name: { type: string, minLength: 1, maxLength: 200 }
        delegable: { type: boolean, default: true }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    NewPlan:
      type: object
      additionalProperties: false
      required: [code, name]
      properties:
        code: { type: string, pattern: '^[a-z][a-z0-9_-]{0,79}$' }
        name: { type: string, minLength: 1, maxLength: 200 }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    PlanCapability:
      type: object
      additionalProperties: false
      required: [capabilityCode]
      properties:
        capabilityCode: { type: string }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    PlanLimit:
      type: object
      additionalProperties: false
      required: [limitCode, value]
      properties:
        limitCode: { type: string }
        value: { $ref: '#/components/schemas/LimitValue' }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
    OfferingTerms:
      type: object
      additionalProperties: false
      required: [audience]
      properties:
        countryCodes: { type: array, minItems: 1, maxItems: 300, items: { type: string }, description: Every market unless given. }
        audience: { $ref: '#/components/schemas/OfferingAudience' }
        status: { enum: [active, paused] }
        availableFrom: { type: [string, 'null'], format: date-time }
        availableUntil: { type: [string, 'null'], format: date-time }
        reasonText: { $ref: '#/components/schemas/ReasonText' }
