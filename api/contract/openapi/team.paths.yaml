  /memberships:
    get:
      operationId: listMembers
      summary: The members whom the caller manages, and the seats
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: sort, in: query, schema: { enum: [joinedAt, -joinedAt, name, -name] } }
        - { name: status, in: query, description: 'Without it, active and suspended members.', schema: { $ref: '#/components/schemas/MembershipStatus' } }
        - { name: roleId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: scope, in: query, description: 'Those with a role there or at its outlets: organization, or KIND:ID.', schema: { type: string } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Member' } }, meta: { $ref: '#/components/schemas/TeamPageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /memberships/{membershipId}:
    get:
      operationId: readMember
      summary: One member
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: membershipId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '200': { description: The member., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Member' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /membership:
    get:
      operationId: readOwnMembership
      summary: The caller's own membership and roles
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      responses:
        '200': { description: The member., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Member' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /membership/termination:
    post:
      operationId: leaveOrganization
      summary: Leaves the organization
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      responses:
        '200': { description: Ended., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/MembershipState' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /memberships/{membershipId}/suspension:
    post:
      operationId: suspendMember
      summary: Suspends a member, which frees a seat
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: membershipId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      responses:
        '200': { description: In that state now., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/MembershipState' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /memberships/{membershipId}/reactivation:
    post:
      operationId: reactivateMember
      summary: Reactivates a suspended member, who takes a seat
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: membershipId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      responses:
        '200': { description: In that state now., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/MembershipState' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /memberships/{membershipId}/termination:
    post:
      operationId: endMembership
      summary: Ends a membership for good
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: membershipId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      responses:
        '200': { description: In that state now., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/MembershipState' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /memberships/{membershipId}/promotion:
    post:
      operationId: promoteMember
      summary: Makes a member a co-owner; needs elevation
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: membershipId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      responses:
        '200': { description: Their ownership., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/PlacedAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /memberships/{membershipId}/ownership-transfer:
    post:
      operationId: transferOwnership
      summary: Makes a member an owner in the caller's place; needs elevation
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: membershipId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      responses:
        '200': { description: Their ownership., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/PlacedAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /memberships/{membershipId}/role-assignments:
    post:
      operationId: assignRole
      summary: Gives a member a role at a scope
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: membershipId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/RoleOffer' } } } }
      responses:
        '200': { description: Already held there., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/PlacedAssignment' } } } } } }
        '201': { description: Assigned., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/PlacedAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /role-assignments/{roleAssignmentId}:
    patch:
      operationId: changeRoleEnd
      summary: Sets or clears a role's last day
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: roleAssignmentId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/RoleEndChange' } } } }
      responses:
        '200': { description: The assignment., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/DatedAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: revokeRole
      summary: Takes a role away, at all of its places
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: roleAssignmentId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      responses:
        '200': { description: Revoked., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/RoleAssignmentReference' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /role-assignments/{roleAssignmentId}/scope:
    patch:
      operationId: changeScope
      summary: Changes where a role applies
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: roleAssignmentId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/ScopeChange' } } } }
      responses:
        '200': { description: The assignment., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/PlacedAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /role-assignments/{roleAssignmentId}/scopes:
    post:
      operationId: addScope
      summary: Gives the same role at one more place
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: roleAssignmentId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/ScopeAddition' } } } }
      responses:
        '200': { description: Already held there., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/PlacedAssignment' } } } } } }
        '201': { description: Added., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/PlacedAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /role-assignments/{roleAssignmentId}/scopes/{accessScopeId}:
    delete:
      operationId: removeScope
      summary: Takes one place from a role, and with its last place the role
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: roleAssignmentId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: accessScopeId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      responses:
        '200': { description: The place that was removed., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/PlacedAssignment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /roles:
    get:
      operationId: listRoles
      summary: The built-in roles and the organization's own
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      responses:
        '200': { description: All of them., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Role' } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: createRole
      summary: Adds a custom role
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/DryRun' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewRole' } } } }
      responses:
        '201': { description: The role., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Role' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /roles/{roleId}:
    patch:
      operationId: updateRole
      summary: Renames a custom role or changes its permissions
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: roleId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/RoleChange' } } } }
      responses:
        '200': { description: The role., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Role' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /roles/{roleId}/retirement:
    post:
      operationId: retireRole
      summary: Retires a custom role, which then grants nothing
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: roleId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      responses:
        '200': { description: The role and its holders., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/RetiredRole' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /roles/{roleId}/restoration:
    post:
      operationId: restoreRole
      summary: Brings back a retired role, for its holders too
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: roleId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      responses:
        '200': { description: The role., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Role' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /permissions:
    get:
      operationId: listPermissions
      summary: The catalogue of permissions
      parameters:
        - { $ref: '#/components/parameters/Organization' }
      responses:
        '200': { description: All of them., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Permission' } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /places:
    get:
      operationId: listPlaces
      summary: The active places where the caller manages the team
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: kind, in: query, schema: { enum: [business_unit, legal_entity, brand, site, outlet] } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Place' } }, meta: { $ref: '#/components/schemas/PlacePageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /offerable-roles:
    get:
      operationId: listOfferableRoles
      summary: The roles that the caller may offer at a scope
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: scopeKind, in: query, required: true, schema: { $ref: '#/components/schemas/ScopeKind' } }
        - { name: scopeId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: includeDescendants, in: query, schema: { type: boolean } }
      responses:
        '200': { description: By name., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/OfferableRole' } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /invitations:
    get:
      operationId: listInvitations
      summary: The invitations that the caller manages
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/Limit' }
        - { $ref: '#/components/parameters/After' }
        - { $ref: '#/components/parameters/Before' }
        - { $ref: '#/components/parameters/Search' }
        - { name: sort, in: query, schema: { enum: [createdAt, -createdAt, expiresAt, -expiresAt, identifier, -identifier] } }
        - { name: invitationId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: state, in: query, description: 'Without it, open and expired invitations.', schema: { $ref: '#/components/schemas/InvitationState' } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data], properties: { data: { type: array, items: { $ref: '#/components/schemas/Invitation' } }, meta: { $ref: '#/components/schemas/TeamPageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    post:
      operationId: invitePerson
      summary: Invites a person by email or phone
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { $ref: '#/components/parameters/DryRun' }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/NewInvitation' } } } }
      responses:
        '200': { description: The same offer was already open., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SentInvitation' } } } } } }
        '201': { description: Sent., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SentInvitation' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /invitations/{invitationId}/reissue:
    post:
      operationId: reissueInvitation
      summary: Sends the same offer with a new link, and revokes the old
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: invitationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/InvitationReissue' } } } }
      responses:
        '201': { description: The replacement., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SentInvitation' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /invitations/{invitationId}/revocation:
    post:
      operationId: revokeInvitation
      summary: Withdraws an invitation
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: invitationId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { $ref: '#/components/parameters/DryRun' }
      responses:
        '200': { description: Revoked., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SentInvitation' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /invitation-previews:
    post:
      operationId: previewInvitation
      summary: What a token offers; uses nothing up
      security: [{}, { bearer: [] }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/InvitationToken' } } } }
      responses:
        '200': { description: The offer., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/InvitationPreview' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /invitation-acceptances:
    post:
      operationId: acceptInvitation
      summary: Joins the organization
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/InvitationToken' } } } }
      responses:
        '201': { description: A member now; also for a repeat., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/InvitationAcceptance' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
