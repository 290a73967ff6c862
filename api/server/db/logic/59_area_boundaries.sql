-- An area is drawn by the structure, so whoever could change the structure could widen their own. Only owners
-- write it. The check is on the new row, which leaves every member free to read and to lock.

DO $$
DECLARE
    v_table name;
BEGIN
    FOREACH v_table IN ARRAY '{legal_entities, business_units, business_unit_verticals, brands, sites, outlets,
                               outlet_legal_entity_assignments, outlet_business_unit_assignments}'::name[]
    LOOP
        EXECUTE format('CREATE POLICY written_by_owners ON organization.%I AS RESTRICTIVE TO orgdesk_runtime
                        USING (true) WITH CHECK ((SELECT identity.caller_is_owner()))', v_table);
    END LOOP;
END $$;
