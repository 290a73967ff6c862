    ScopeKind: { enum: [organization, business_unit, legal_entity, brand, site, outlet] }
    MembershipStatus: { enum: [active, suspended, ended] }
    InvitationState: { enum: [open, expired, accepted, revoked] }
    Scope:
      type: object
      additionalProperties: false
      required: [kind]
      properties:
        kind: { $ref: '#/components/schemas/ScopeKind' }
        id: { type: [string, 'null'], format: uuid }
        includeDescendants: { type: boolean }
    RoleOffer:
      type: object
      additionalProperties: false
      required: [roleId, scope]
      properties:
        roleId: { $ref: '#/components/schemas/Id' }
        scope: { $ref: '#/components/schemas/Scope' }
        endsOn: { type: [string, 'null'], format: date, description: The last day of a temporary role. }
    TeamPageMeta:
      allOf:
        - { $ref: '#/components/schemas/PageMeta' }
        - { type: object, required: [seats], properties: { seats: { type: object, required: [used, limit], properties: { used: { type: integer }, limit: { type: [integer, 'null'] } } } } }
    PlacePageMeta:
      allOf:
        - { $ref: '#/components/schemas/PageMeta' }
        - { type: object, required: [wholeOrganization], properties: { wholeOrganization: { type: boolean } } }
    Member:
      type: object
      required: [membershipId, displayName, identifiers, status, joinedAt, suspendedAt, endedAt, roleAssignments, manageable]
      properties:
        membershipId: { $ref: '#/components/schemas/Id' }
        displayName: { type: [string, 'null'] }
        identifiers: { type: array, items: { type: object, required: [type, value], properties: { type: { enum: [email, phone] }, value: { type: string } } } }
        status: { $ref: '#/components/schemas/MembershipStatus' }
        joinedAt: { type: string, format: date-time }
        suspendedAt: { type: [string, 'null'], format: date-time }
        endedAt: { type: [string, 'null'], format: date-time }
        roleAssignments: { type: array, items: { $ref: '#/components/schemas/HeldRole' } }
        manageable: { type: boolean, description: Whether the caller may change this member's status. }
    HeldRole:
      type: object
      required: [roleAssignmentId, accessScopeId, roleId, code, name, verticalCode, retired, assignedAt, endsOn, scope, place]
      properties:
        roleAssignmentId: { $ref: '#/components/schemas/Id' }
        accessScopeId: { $ref: '#/components/schemas/Id' }
        roleId: { $ref: '#/components/schemas/Id' }
        code: { type: string }
        name: { type: string }
        verticalCode: { type: [string, 'null'] }
        retired: { type: boolean }
        assignedAt: { type: string, format: date-time }
        endsOn: { type: [string, 'null'], format: date }
        scope: { $ref: '#/components/schemas/Scope' }
        place: { type: [object, 'null'], properties: { code: { type: string }, name: { type: string }, status: { type: string } } }
    MembershipState:
      type: object
      required: [membershipId, status, suspendedAt, endedAt]
      properties:
        membershipId: { $ref: '#/components/schemas/Id' }
        status: { $ref: '#/components/schemas/MembershipStatus' }
        suspendedAt: { type: [string, 'null'], format: date-time }
        endedAt: { type: [string, 'null'], format: date-time }
    RoleAssignmentReference:
      type: object
      required: [roleAssignmentId, membershipId, roleCode]
      properties:
        roleAssignmentId: { $ref: '#/components/schemas/Id' }
        membershipId: { $ref: '#/components/schemas/Id' }
        roleCode: { type: string }
    PlacedAssignment:
      allOf:
        - { $ref: '#/components/schemas/RoleAssignmentReference' }
        - { type: object, required: [scope], properties: { scope: { $ref: '#/components/schemas/Scope' } } }
    DatedAssignment:
      allOf:
        - { $ref: '#/components/schemas/RoleAssignmentReference' }
        - { type: object, required: [endsOn], properties: { endsOn: { type: [string, 'null'], format: date } } }
    RoleEndChange:
      type: object
      additionalProperties: false
      required: [endsOn]
      properties:
        endsOn: { type: [string, 'null'], format: date }
    ScopeAddition:
      type: object
      additionalProperties: false
      required: [scope]
      properties:
        scope: { $ref: '#/components/schemas/Scope' }
    ScopeChange:
      type: object
      additionalProperties: false
      required: [scope]
      properties:
        scope: { $ref: '#/components/schemas/Scope' }
        accessScopeId: { type: string, format: uuid, description: 'The one place to move. Without it, the scope replaces every place.' }
    OfferableRole:
      type: object
      required: [roleId, code, name, verticalCode]
      properties:
        roleId: { $ref: '#/components/schemas/Id' }
        code: { type: string }
        name: { type: string }
        verticalCode: { type: [string, 'null'] }
    Role:
      allOf:
        - { $ref: '#/components/schemas/OfferableRole' }
        - { type: object, required: [status, custom, permissionCodes], properties: { status: { enum: [active, retired] }, custom: { type: boolean }, permissionCodes: { type: array, items: { type: string } } } }
    RetiredRole:
      allOf:
        - { $ref: '#/components/schemas/Role' }
        - { type: object, required: [holderCount, holders], properties: { holderCount: { type: integer }, holders: { type: array, maxItems: 100, items: { type: object, required: [membershipId, name], properties: { membershipId: { $ref: '#/components/schemas/Id' }, name: { type: [string, 'null'] } } } } } }
    NewRole:
      type: object
      additionalProperties: false
      required: [code, name, permissionCodes]
      properties:
        code: { type: string, pattern: '^[a-z][a-z0-9_]{1,79}$' }
        name: { type: string, minLength: 1, maxLength: 200 }
        permissionCodes: { type: array, items: { type: string } }
    RoleChange:
      type: object
      additionalProperties: false
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        permissionCodes: { type: array, items: { type: string } }
    Permission:
      type: object
      required: [code, name, delegable]
      properties:
        code: { type: string }
        name: { type: string }
        delegable: { type: boolean }
    Place:
      type: object
      required: [kind, id, code, name, hasDescendants]
      properties:
        kind: { $ref: '#/components/schemas/ScopeKind' }
        id: { $ref: '#/components/schemas/Id' }
        code: { type: string }
        name: { type: string }
        hasDescendants: { type: boolean }
    NewInvitation:
      type: object
      additionalProperties: false
      required: [identifierType, identifier, roles]
      properties:
        identifierType: { enum: [email, phone] }
        identifier: { type: string, description: A phone may be typed the way of the organization's country. }
        roles: { type: array, minItems: 1, maxItems: 5, items: { $ref: '#/components/schemas/RoleOffer' } }
        expiresInDays: { type: integer, minimum: 1, maximum: 30, default: 7 }
    InvitationReissue:
      type: object
      additionalProperties: false
      properties:
        expiresInDays: { type: integer, minimum: 1, maximum: 30, default: 7 }
    SentInvitation:
      type: object
      required: [invitationId, identifierType, identifier, roles, status, expiresAt]
      properties:
        invitationId: { $ref: '#/components/schemas/Id' }
        identifierType: { enum: [email, phone] }
        identifier: { type: string, description: Masked. }
        roles: { type: array, items: { type: object, required: [roleId, code, endsOn, scope], properties: { roleId: { $ref: '#/components/schemas/Id' }, code: { type: string }, endsOn: { type: [string, 'null'], format: date }, scope: { $ref: '#/components/schemas/Scope' } } } }
        status: { enum: [pending, revoked] }
        expiresAt: { type: string, format: date-time }
    Invitation:
      type: object
      required: [invitationId, identifierType, identifier, state, createdAt, expiresAt, resendAllowedAt, invitedByMembershipId, invitedByName, replacesInvitationId, roles, deliveryState, manageable]
      properties:
        invitationId: { $ref: '#/components/schemas/Id' }
        identifierType: { enum: [email, phone] }
        identifier: { type: string, description: Masked. }
        state: { $ref: '#/components/schemas/InvitationState' }
        createdAt: { type: string, format: date-time }
        expiresAt: { type: string, format: date-time }
        resendAllowedAt: { type: string, format: date-time }
        invitedByMembershipId: { type: [string, 'null'], format: uuid }
        invitedByName: { type: [string, 'null'] }
        replacesInvitationId: { type: [string, 'null'], format: uuid }
        roles: { type: array, items: { type: object, required: [roleId, code, name, endsOn, scope, placeName], properties: { roleId: { $ref: '#/components/schemas/Id' }, code: { type: string }, name: { type: string }, endsOn: { type: [string, 'null'], format: date }, scope: { $ref: '#/components/schemas/Scope' }, placeName: { type: [string, 'null'] } } } }
        deliveryState: { enum: [pending, sent, failed, null] }
        manageable: { type: boolean }
    InvitationToken:
      type: object
      additionalProperties: false
      required: [token]
      properties:
        token: { type: string, pattern: '^[A-Za-z0-9_-]{43}$' }
    InvitationPreview:
      type: object
      required: [organizationName, countryCode, identifierType, identifier, expiresAt, callerOwnsIdentifier, roles]
      properties:
        countryCode: { type: string }
        organizationName: { type: string }
        identifierType: { enum: [email, phone] }
        identifier: { type: string, description: Masked. }
        expiresAt: { type: string, format: date-time }
        callerOwnsIdentifier: { type: boolean }
        roles: { type: array, items: { type: object, required: [code, name, endsOn, scope], properties: { code: { type: string }, name: { type: string }, endsOn: { type: [string, 'null'], format: date }, scope: { type: object, required: [kind, name, includeDescendants], properties: { kind: { $ref: '#/components/schemas/ScopeKind' }, name: { type: string }, includeDescendants: { type: boolean } } } } } }
    InvitationAcceptance:
      type: object
      required: [organizationId, organizationName, membershipId, roleCodes]
      properties:
        organizationId: { $ref: '#/components/schemas/Id' }
        organizationName: { type: string }
        membershipId: { $ref: '#/components/schemas/Id' }
        roleCodes: { type: array, items: { type: string } }
