  /plan-offerings:
    get:
      operationId: listPlanOfferings
      summary: The plans that the caller can choose in a country
      parameters:
        - { name: countryCode, in: query, required: true, schema: { type: string } }
      responses:
        '200': { description: Found., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/AvailableOffering' } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /organizations:
    get:
      operationId: listMyOrganizations
      summary: The organizations that the caller can enter
      parameters:
        - { $ref: '#/components/parameters/Search' }
        - { name: sort, in: query, schema: { enum: [name, -name] } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/MyOrganization' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: provisionOrganization
      summary: Creates an organization with the caller as its owner
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewOrganization' } } } }
      responses:
        '201': { description: Created now or by the first request with this key., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [organizationId], properties: { organizationId: { $ref: '#/components/schemas/Id' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /session/context:
    get:
      operationId: readSessionContext
      summary: Who the caller is and what they hold in an organization
      parameters:
        - { name: X-Organization-Id, in: header, description: One that the caller cannot enter reads as none., schema: { type: string } }
      responses:
        '200': { description: Found., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SessionContext' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /subscription:
    get:
      operationId: readSubscription
      summary: The plan with its limits and capabilities (owners)
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      responses:
        '200': { description: Found., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Entitlements' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /authorization-decisions:
    post:
      operationId: decideOperation
      summary: Whether the caller may do something, and if not, why
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/Operation' } } } }
      responses:
        '200': { description: Also for a refusal., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/AuthorizationDecision' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /audit-records:
    get:
      operationId: listAuditRecords
      summary: The audit trail, newest first (owners)
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: action, in: query, description: 'One, or several joined by commas.', schema: { type: string } }
        - { name: outcome, in: query, schema: { enum: [success, denied] } }
        - { name: actorId, in: query, description: 'An identity; in an organization, also a membership.', schema: { $ref: '#/components/schemas/Id' } }
        - { name: targetKind, in: query, schema: { type: string } }
        - { name: targetId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: from, in: query, description: 'An instant, or a day in UTC.', schema: { type: string } }
        - { name: to, in: query, description: 'Before this instant, or up to the end of this day in UTC.', schema: { type: string } }
        - { name: sort, in: query, schema: { enum: [occurredAt, -occurredAt] } }
        - { name: involving, in: query, description: 'A member or a place: what was done to it, and by it.', schema: { $ref: '#/components/schemas/Id' } }
        - { name: bySupport, in: query, schema: { type: boolean } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/AuditRecord' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /audit-subjects:
    get:
      operationId: findAuditSubjects
      summary: Up to 20 members, places and roles to filter the trail by (owners)
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/Search' }
        - { name: kind, in: query, description: 'A target kind.', schema: { type: string } }
      responses:
        '200': { description: Found., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/AuditSubject' } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations:
    get:
      operationId: searchOrganizations
      summary: Finds organizations by name or code, or by the email or phone of a member (staff)
      parameters:
        - { name: q, in: query, schema: { type: string, maxLength: 320 } }
        - { name: status, in: query, schema: { $ref: '#/components/schemas/OrganizationStatus' } }
        - { name: sort, in: query, schema: { enum: [name, -name, createdAt, -createdAt] } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/SupportOrganization' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}:
    get:
      operationId: readOrganizationAsStaff
      summary: An organization with its plan and owners (staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '200': { description: Found., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SupportOrganizationDetail' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/suspension:
    post:
      operationId: suspendOrganization
      summary: Shuts every member out (elevated staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StaffReason' } } } }
      responses:
        '200': { description: It has that status., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [organizationId, status], properties: { organizationId: { $ref: '#/components/schemas/Id' }, status: { $ref: '#/components/schemas/OrganizationStatus' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/reactivation:
    post:
      operationId: reactivateOrganization
      summary: Lets the members back in (elevated staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StaffReason' } } } }
      responses:
        '200': { description: It has that status., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [organizationId, status], properties: { organizationId: { $ref: '#/components/schemas/Id' }, status: { $ref: '#/components/schemas/OrganizationStatus' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/archival:
    post:
      operationId: archiveOrganization
      summary: Shuts every member out for good (elevated staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StaffReason' } } } }
      responses:
        '200': { description: It has that status., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [organizationId, status], properties: { organizationId: { $ref: '#/components/schemas/Id' }, status: { $ref: '#/components/schemas/OrganizationStatus' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/memberships:
    get:
      operationId: listMembersAsStaff
      summary: Its active and suspended members (staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: q, in: query, schema: { type: string, maxLength: 320 } }
        - { name: sort, in: query, schema: { enum: [joinedAt, -joinedAt, name, -name] } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/SupportMember' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/messages:
    get:
      operationId: listOrganizationMessages
      summary: Its messages and what became of them (staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: q, in: query, schema: { type: string, maxLength: 320 } }
        - { name: sort, in: query, schema: { enum: [createdAt, -createdAt] } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/SupportMessage' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/audit-records:
    get:
      operationId: listAuditRecordsAsStaff
      summary: Its audit trail (staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: action, in: query, description: 'One, or several joined by commas.', schema: { type: string } }
        - { name: outcome, in: query, schema: { enum: [success, denied] } }
        - { name: actorId, in: query, description: 'An identity; in an organization, also a membership.', schema: { $ref: '#/components/schemas/Id' } }
        - { name: targetKind, in: query, schema: { type: string } }
        - { name: targetId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: from, in: query, description: 'An instant, or a day in UTC.', schema: { type: string } }
        - { name: to, in: query, description: 'Before this instant, or up to the end of this day in UTC.', schema: { type: string } }
        - { name: sort, in: query, schema: { enum: [occurredAt, -occurredAt] } }
        - { name: involving, in: query, description: 'A member or a place: what was done to it, and by it.', schema: { $ref: '#/components/schemas/Id' } }
        - { name: bySupport, in: query, schema: { type: boolean } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/AuditRecord' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/owners:
    post:
      operationId: appointOwner
      summary: Makes an active member an owner (elevated staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/OwnerAppointment' } } } }
      responses:
        '201': { description: Appointed., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [membershipId], properties: { membershipId: { $ref: '#/components/schemas/Id' } } } } } } } }
        '200': { description: An owner already., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [membershipId], properties: { membershipId: { $ref: '#/components/schemas/Id' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/impersonations:
    post:
      operationId: startImpersonation
      summary: Starts a support visit as one member (elevated staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewImpersonation' } } } }
      responses:
        '201': { description: Started., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Impersonation' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/impersonations/{impersonationId}/termination:
    post:
      operationId: endImpersonation
      summary: Ends a support visit (staff)
      parameters:
        - { name: impersonationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '204': { description: It is over. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/subscription/plan-changes:
    post:
      operationId: changePlan
      summary: Moves it to an offering of its market (elevated staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/PlanChange' } } } }
      responses:
        '200': { description: It is on that offering., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [subscriptionId], properties: { subscriptionId: { $ref: '#/components/schemas/Id' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/subscription/suspension:
    post:
      operationId: suspendSubscription
      summary: Turns every capability off (elevated staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/subscription/reactivation:
    post:
      operationId: reactivateSubscription
      summary: Turns the capabilities on again (elevated staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/capability-overrides:
    post:
      operationId: overrideCapability
      summary: Grants or denies a capability, whatever the plan (elevated staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewCapabilityOverride' } } } }
      responses:
        '201': { description: In force., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [overrideId], properties: { overrideId: { $ref: '#/components/schemas/Id' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/capability-overrides/{overrideId}/revocation:
    post:
      operationId: revokeCapabilityOverride
      summary: Ends an override of a capability (elevated staff)
      parameters:
        - { name: overrideId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/OptionalStaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/organizations/{organizationId}/limit-overrides:
    post:
      operationId: overrideLimit
      summary: Sets a limit in place of the plan and of any earlier override (elevated staff)
      parameters:
        - { name: organizationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewLimitOverride' } } } }
      responses:
        '201': { description: In force., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [overrideId], properties: { overrideId: { $ref: '#/components/schemas/Id' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/limit-overrides/{overrideId}/revocation:
    post:
      operationId: revokeLimitOverride
      summary: Ends an override of a limit (elevated staff)
      parameters:
        - { name: overrideId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/OptionalStaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/dead-letters:
    get:
      operationId: listDeadLetters
      summary: The messages and events that were given up (staff)
      parameters:
        - { name: q, in: query, schema: { type: string, maxLength: 320 } }
        - { name: sort, in: query, schema: { enum: [createdAt, -createdAt] } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/SupportMessage' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/messages/{messageId}/inspection:
    post:
      operationId: inspectMessage
      summary: Reveals what the provider or consumer answered (elevated staff)
      parameters:
        - { name: messageId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StaffReason' } } } }
      responses:
        '200': { description: Recorded in the log., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/MessageDiagnosis' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/invitations/{invitationId}/reissue:
    post:
      operationId: resendInvitationAsStaff
      summary: Replaces an open invitation whose message failed (elevated staff)
      parameters:
        - { name: invitationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StaffReason' } } } }
      responses:
        '201': { description: The new invitation., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [invitationId], properties: { invitationId: { $ref: '#/components/schemas/Id' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/second-factor-resets:
    post:
      operationId: resetSecondFactor
      summary: Removes the second factor of someone else and ends their sessions (elevated staff)
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StaffAccountCommand' } } } }
      responses:
        '200': { description: They have none now., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [identityId, hadSecondFactor], properties: { identityId: { $ref: '#/components/schemas/Id' }, hadSecondFactor: { type: boolean } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/staff:
    get:
      operationId: listStaff
      summary: Who is staff (staff)
      parameters:
        - { name: sort, in: query, schema: { enum: [addedAt, -addedAt] } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/StaffMember' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: addStaff
      summary: Makes an existing account staff (elevated staff)
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StaffAccountCommand' } } } }
      responses:
        '201': { description: Added., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [identityId], properties: { identityId: { $ref: '#/components/schemas/Id' } } } } } } } }
        '200': { description: Staff already., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [identityId], properties: { identityId: { $ref: '#/components/schemas/Id' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/staff/{identityId}/removal:
    post:
      operationId: removeStaff
      summary: Removes any staff member but the last (elevated staff)
      parameters:
        - { name: identityId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/StaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/audit-records:
    get:
      operationId: listPlatformLog
      summary: The platform log (staff)
      parameters:
        - { name: action, in: query, description: 'One, or several joined by commas.', schema: { type: string } }
        - { name: outcome, in: query, schema: { enum: [success, denied] } }
        - { name: actorId, in: query, description: 'An identity; in an organization, also a membership.', schema: { $ref: '#/components/schemas/Id' } }
        - { name: targetKind, in: query, schema: { type: string } }
        - { name: targetId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: from, in: query, description: 'An instant, or a day in UTC.', schema: { type: string } }
        - { name: to, in: query, description: 'Before this instant, or up to the end of this day in UTC.', schema: { type: string } }
        - { name: sort, in: query, schema: { enum: [occurredAt, -occurredAt] } }
        - { name: organizationId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/AuditRecord' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/catalog:
    get:
      operationId: readCatalog
      summary: Every permission, capability and limit (staff)
      responses:
        '200': { description: Found., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Catalog' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/permissions:
    post:
      operationId: declarePermission
      summary: Declares a permission (elevated staff)
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/PermissionDeclaration' } } } }
      responses:
        '201': { description: Declared., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [code, name], properties: { code: { type: string }, name: { type: string } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/capabilities:
    post:
      operationId: declareCapability
      summary: Declares a capability (elevated staff)
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/CodeDeclaration' } } } }
      responses:
        '201': { description: Declared., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [code, name], properties: { code: { type: string }, name: { type: string } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/capabilities/{code}/deprecation:
    post:
      operationId: deprecateCapability
      summary: Keeps a capability out of new versions and overrides (elevated staff)
      parameters:
        - { name: code, in: path, required: true, schema: { type: string } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/OptionalStaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/limits:
    post:
      operationId: declareLimit
      summary: Declares a limit (elevated staff)
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/CodeDeclaration' } } } }
      responses:
        '201': { description: Declared., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [code, name], properties: { code: { type: string }, name: { type: string } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/limits/{code}/deprecation:
    post:
      operationId: deprecateLimit
      summary: Keeps a limit out of new versions and overrides (elevated staff)
      parameters:
        - { name: code, in: path, required: true, schema: { type: string } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/OptionalStaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/markets:
    get:
      operationId: listMarkets
      summary: Every market (staff)
      responses:
        '200': { description: Found., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Market' } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/markets/{countryCode}/closure:
    post:
      operationId: closeMarket
      summary: Stops new organizations and plan changes in a country (elevated staff)
      parameters:
        - { name: countryCode, in: path, required: true, schema: { type: string } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/OptionalStaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/markets/{countryCode}/opening:
    post:
      operationId: openMarket
      summary: Opens a market again (elevated staff)
      parameters:
        - { name: countryCode, in: path, required: true, schema: { type: string } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/OptionalStaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/plans:
    get:
      operationId: listPlans
      summary: Every plan with its versions (staff)
      responses:
        '200': { description: Found., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Plan' } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: createPlan
      summary: Creates a plan with an empty draft (elevated staff)
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewPlan' } } } }
      responses:
        '201': { description: Created., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [planId, planVersionId], properties: { planId: { $ref: '#/components/schemas/Id' }, planVersionId: { $ref: '#/components/schemas/Id' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/plans/{planId}/versions:
    post:
      operationId: draftPlanVersion
      summary: Drafts a copy of the latest version (elevated staff)
      parameters:
        - { name: planId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/OptionalStaffReason' } } } }
      responses:
        '201': { description: Drafted., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [planVersionId], properties: { planVersionId: { $ref: '#/components/schemas/Id' } } } } } } } }
        '200': { description: The draft that it has., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [planVersionId], properties: { planVersionId: { $ref: '#/components/schemas/Id' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/plan-versions/{versionId}/capabilities:
    post:
      operationId: attachPlanCapability
      summary: Adds a capability to a draft (elevated staff)
      parameters:
        - { name: versionId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/PlanCapability' } } } }
      responses:
        '201': { description: Attached., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [planVersionId, capabilityCode], properties: { planVersionId: { $ref: '#/components/schemas/Id' }, capabilityCode: { type: string } } } } } } } }
        '200': { description: Attached already., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [planVersionId, capabilityCode], properties: { planVersionId: { $ref: '#/components/schemas/Id' }, capabilityCode: { type: string } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/plan-versions/{versionId}/capabilities/{capabilityCode}/removals:
    post:
      operationId: removePlanCapability
      summary: Takes a capability out of a draft (elevated staff)
      parameters:
        - { name: versionId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: capabilityCode, in: path, required: true, schema: { type: string } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/OptionalStaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/plan-versions/{versionId}/limits:
    post:
      operationId: setPlanLimit
      summary: Sets a limit of a draft (elevated staff)
      parameters:
        - { name: versionId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/PlanLimit' } } } }
      responses:
        '201': { description: Declared., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [planVersionId, limitCode, value], properties: { planVersionId: { $ref: '#/components/schemas/Id' }, limitCode: { type: string }, value: { $ref: '#/components/schemas/LimitValue' } } } } } } } }
        '200': { description: Changed or the same., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [planVersionId, limitCode, value], properties: { planVersionId: { $ref: '#/components/schemas/Id' }, limitCode: { type: string }, value: { $ref: '#/components/schemas/LimitValue' } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/plan-versions/{versionId}/publication:
    post:
      operationId: publishPlanVersion
      summary: Publishes a draft in place of the published version (elevated staff)
      parameters:
        - { name: versionId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/OptionalStaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/plan-versions/{versionId}/retirement:
    post:
      operationId: retirePlanVersion
      summary: Stops offering a published version for good (elevated staff)
      parameters:
        - { name: versionId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/OptionalStaffReason' } } } }
      responses:
        '204': { description: Done. }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/plan-versions/{versionId}/offerings:
    get:
      operationId: listVersionOfferings
      summary: Where a version is offered (staff)
      parameters:
        - { name: versionId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: sort, in: query, schema: { enum: [countryName, -countryName] } }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/PlanOffering' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: offerPlanVersion
      summary: Sets how a published version is offered (elevated staff)
      parameters:
        - { name: versionId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/OfferingTerms' } } } }
      responses:
        '200': { description: How many offerings changed., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: object, required: [changed], properties: { changed: { type: integer } } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
