import { BARE_ERROR, fails, OWN, oneFailure, passes, type Runner, VAGUE } from "../../runner.ts";

const MIGRATE = { kinds: ["migrate"], languages: [], operands: "ignored" } as const;

export const migrations: readonly Runner[] = [
  {
    ...MIGRATE,
    id: "schema migration",
    commands: [
      ...["prisma migrate deploy", "prisma migrate dev", "prisma migrate reset", "prisma db push"],
      ...["drizzle-kit migrate", "drizzle-kit push", "knex migrate:latest", "knex migrate:up"],
      ...["sequelize db:migrate", "sequelize-cli db:migrate", "typeorm migration:run"],
      ...["alembic upgrade", "flask db upgrade", "manage.py migrate", "django-admin migrate"],
      ...["artisan migrate", "artisan migrate:fresh", "console doctrine:migrations:migrate"],
      ...["flyway migrate", "liquibase update", "dotnet ef database update"],
      ...["sqlx migrate run", "diesel migration run", "atlas migrate apply", "dbmate up", "dbmate migrate"],
      ...["supabase db push", "supabase db reset", "supabase migration up", "wrangler d1 migrations apply"],
    ],
    dryWith: "--dry-run --plan --check --sql --create-only --pretend",
    signs: () => [
      passes(/^(?:All migrations have been successfully applied|No pending migrations to apply)/, VAGUE),
      passes(/^\W{0,4}Your database is now in sync with your |^\[✓\] (?:migrations applied|Changes applied)/, VAGUE),
      passes(/^(?:Batch \d+ run: \d+ migrations|Successfully applied \d+ migrations? |Finished supabase db )/, VAGUE),
      passes(/^No migrations to apply\.$/, VAGUE),
      fails(/^(?:Error: P\d{4}\b|migration file "\S{1,200}" failed|StandardError: An error has occurred, )/, VAGUE),
      fails(/^(?:(?:django\.db|sqlalchemy|alembic)\.[\w.]{1,60}: |\(Background on this error at: )/, VAGUE),
      oneFailure(/^(?:FAILED|CommandError): /, OWN),
      oneFailure(BARE_ERROR, OWN),
    ],
  },
  {
    ...MIGRATE,
    id: "goose",
    commands: ["goose", "migrate"],
    onlyWith: /^up(?:-to|-by-one)?$/,
    signs: () => [
      passes(/goose: (?:successfully migrated database|no migrations to run)/, VAGUE),
      fails(/goose run: |^error: (?:migration failed|Dirty database)/, VAGUE),
    ],
  },
];
