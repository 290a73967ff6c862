    AccessPath:
      type: object
      required: [roleCode, roleName, via, placeName, endsOn]
      properties:
        roleCode: { type: string }
        roleName: { type: string }
        via: { $ref: '#/components/schemas/Scope' }
        placeName: { type: [string, 'null'] }
        endsOn: { type: [string, 'null'], format: date }
    OutletAccess:
      allOf:
        - { $ref: '#/components/schemas/AccessPath' }
        - type: object
          required: [membershipId, memberName, accessScopeId]
          properties:
            membershipId: { $ref: '#/components/schemas/Id' }
            memberName: { type: [string, 'null'] }
            accessScopeId: { $ref: '#/components/schemas/Id' }
    OutletAccessMeta:
      allOf:
        - { $ref: '#/components/schemas/PageMeta' }
        - { type: object, required: [access], properties: { access: { type: object, required: [asOf, outletName, memberTotal, isPartial], properties: { asOf: { type: string, format: date }, outletName: { type: string }, memberTotal: { type: integer }, isPartial: { type: boolean } } } } }
    ReachedOutlet:
      type: object
      required: [outletId, code, name, status, roles]
      properties:
        outletId: { $ref: '#/components/schemas/Id' }
        code: { type: string }
        name: { type: string }
        status: { $ref: '#/components/schemas/StructureStatus' }
        roles: { type: array, items: { $ref: '#/components/schemas/AccessPath' } }
    MemberAccessMeta:
      allOf:
        - { $ref: '#/components/schemas/PageMeta' }
        - { type: object, required: [access], properties: { access: { type: object, required: [memberName, outletTotal, isPartial], properties: { memberName: { type: [string, 'null'] }, outletTotal: { type: integer }, isPartial: { type: boolean } } } } }
    AccessDecision:
      type: object
      required: [allowed, decision, reason, roles]
      properties:
        allowed: { type: boolean }
        decision: { enum: [allowed, tenant_context_missing, permission_missing, scope_unavailable, outlet_not_operational], description: What POST /authorization-decisions would tell that member. }
        reason: { enum: [granted, no_role, role_lacks_permission, held_elsewhere, role_ended, role_retired, outlet_inactive, member_suspended, member_ended, account_blocked] }
        roles: { type: array, description: Those that the reason speaks of., items: { $ref: '#/components/schemas/AccessPath' } }
    Impact:
      description: The meta.impact of a dry run of a structure or team command.
      type: object
      required: [effectiveOn, gained, lost, gainedTotal, lostTotal, gainedSummary, lostSummary]
      properties:
        effectiveOn: { type: [string, 'null'], format: date, description: Null when it takes effect at once. }
        gained: { $ref: '#/components/schemas/ImpactEntries' }
        lost: { $ref: '#/components/schemas/ImpactEntries' }
        gainedTotal: { type: integer }
        lostTotal: { type: integer }
        gainedSummary: { $ref: '#/components/schemas/ImpactSummary' }
        lostSummary: { $ref: '#/components/schemas/ImpactSummary' }
    ImpactEntries:
      type: array
      maxItems: 500
      items: { type: object, required: [membershipId, outletId, roleCode], properties: { membershipId: { $ref: '#/components/schemas/Id' }, outletId: { $ref: '#/components/schemas/Id' }, roleCode: { type: string } } }
    ImpactSummary:
      type: object
      required: [memberTotal, lineTotal, lines]
      properties:
        memberTotal: { type: integer }
        lineTotal: { type: integer }
        lines:
          description: One for each member and role, with one of the outlets.
          type: array
          maxItems: 100
          items: { type: object, required: [membershipId, memberName, roleCode, roleName, outletName, outletTotal], properties: { membershipId: { $ref: '#/components/schemas/Id' }, memberName: { type: [string, 'null'] }, roleCode: { type: string }, roleName: { type: string }, outletName: { type: string }, outletTotal: { type: integer } } }
    AttentionKind: { enum: [invitations_failed, invitations_expiring, roles_ending, assignments_ending, outlets_without_business_unit, outlets_without_legal_entity, outlets_without_manager] }
    Concern:
      type: object
      required: [id, subjectId, name, code, aboutCode, aboutName, lastDay, expiresAt]
      properties:
        id: { $ref: '#/components/schemas/Id' }
        subjectId: { type: string, format: uuid, description: 'The outlet, member or invitation.' }
        name: { type: [string, 'null'] }
        code: { type: [string, 'null'] }
        aboutCode: { type: [string, 'null'], description: "Of what ends: a role's code, business_unit or legal_entity." }
        aboutName: { type: [string, 'null'] }
        lastDay: { type: [string, 'null'], format: date }
        expiresAt: { type: [string, 'null'], format: date-time }
    Overview:
      type: object
      required: [outletTotal, memberTotal, openInvitationTotal, seats, ownerTotal, legalEntityTotal, attention]
      properties:
        outletTotal: { type: integer }
        memberTotal: { type: integer }
        openInvitationTotal: { type: integer }
        seats: { type: object, required: [used, limit], properties: { used: { type: integer }, limit: { type: [integer, 'null'] } } }
        ownerTotal: { type: [integer, 'null'], description: Told to owners only. }
        legalEntityTotal: { type: [integer, 'null'], description: Told to owners only. }
        attention:
          type: array
          items: { type: object, required: [kind, total, first], properties: { kind: { $ref: '#/components/schemas/AttentionKind' }, total: { type: integer }, first: { type: array, maxItems: 3, items: { $ref: '#/components/schemas/Concern' } } } }
