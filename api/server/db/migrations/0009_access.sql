-- What it takes to say who had access on a past date, and what a dry run would change.

-- What an outlet was until each time that it moved, closed or reopened.
CREATE TABLE organization.outlet_history (
    id               bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    organization_id  uuid NOT NULL,
    outlet_id        uuid NOT NULL,
    parent_outlet_id uuid,
    status           text NOT NULL,
    held_until       timestamptz NOT NULL DEFAULT reference.now(),
    FOREIGN KEY (outlet_id, organization_id) REFERENCES organization.outlets (id, organization_id)
);
CREATE INDEX outlet_history_outlet_idx ON organization.outlet_history (outlet_id, held_until);

-- The dry runs in progress. Their rows roll back with them, so neither table needs the log.
CREATE UNLOGGED TABLE identity.rehearsals (
    transaction_id    xid8 PRIMARY KEY,
    organization_id   uuid NOT NULL,
    managed_place_ids uuid[] -- null if the caller manages the whole team
);

-- Each row that bears on access and that a dry run wrote: as it was at first, and as it is now.
CREATE UNLOGGED TABLE identity.rehearsed_rows (
    transaction_id xid8 NOT NULL,
    table_name     text NOT NULL,
    row_id         text NOT NULL,
    old_row        jsonb, -- null for a new row
    new_row        jsonb NOT NULL,
    PRIMARY KEY (transaction_id, table_name, row_id)
);

-- An outlet and the day on which to look at it, before or after a dry run's command.
CREATE TYPE identity.outlet_sighting AS (
    outlet_id uuid,
    is_after  boolean,
    day       date
);

-- Each of these members gains, or loses, this role at each of these outlets.
CREATE TYPE identity.access_change AS (
    is_gain        boolean,
    role_id        uuid,
    membership_ids uuid[],
    outlet_count   integer,
    outlet_ids     uuid[] -- the first 500 by name
);
