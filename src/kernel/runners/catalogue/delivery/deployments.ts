import { BARE_ERROR, fails, OWN, oneFailure, passes, type Runner, VAGUE } from "../../runner.ts";

const DEPLOY = { kinds: ["deploy"], languages: [], operands: "ignored", dryWith: "--dry-run --dryrun" } as const;

export const deployments: readonly Runner[] = [
  {
    ...DEPLOY,
    id: "vercel",
    commands: ["vercel"],
    delegates: true,
    valued: "-S --scope -t --token --target -e --env -b --build-env -m --meta --cwd --archive --name",
    // With no subcommand it deploys.
    kindsWith: [
      [/^(?:deploy|redeploy|promote)$/, ["deploy"]],
      [/^build$/, ["build"]],
      [/^[a-z][a-z-]*$/, []],
    ],
    // It prints the address before it builds, so only the alias shows that it is done.
    signs: () => [passes(/^\W{0,4}Aliased:? +https:/, OWN), oneFailure(BARE_ERROR, OWN)],
  },
  {
    ...DEPLOY,
    id: "cloud deploy",
    commands: [
      ...[
        "netlify",
        "ntl",
        "fly",
        "flyctl",
        "firebase",
        "serverless",
        "sls",
        "cdk",
        "sam",
        "sst",
        "eb",
        "azd",
        "kamal",
      ],
      ...["wrangler", "wrangler pages", "wrangler versions", "convex", "modal", "supabase functions"],
      ...["gcloud run", "gcloud app", "gcloud functions", "aws cloudformation"],
    ]
      .map((tool) => `${tool} deploy`)
      .concat("kamal redeploy", "railway up", "azd up", "pulumi up", "mkdocs gh-deploy", "gh-pages"),
    delegates: true,
    signs: () => [
      passes(/^\W{0,4}(?:Deploy(?:ment)? complete!|Deploy is live!|Service deployed to stack )/, VAGUE),
      passes(/^(?:Visit your newly deployed app at |Current Version ID: |Successfully created\/updated stack )/, VAGUE),
      passes(/^(?:Service \[.{1,200} has been deployed|Deployed service \[|Deployed Functions on project )/, VAGUE),
      fails(/^ERROR: \(gcloud\.[a-z.]{1,40}\.deploy\) /, VAGUE),
      fails(/^(?:❌ +(?:Deployment|\S{1,200}) failed: |✖ Stack \S{1,200} failed to deploy|ERROR \(SSHKit::)/, VAGUE),
      oneFailure(/^✘ \[ERROR\] /, VAGUE),
      oneFailure(BARE_ERROR, OWN),
    ],
  },
  {
    ...DEPLOY,
    id: "terraform apply",
    commands: ["terraform apply", "tofu apply", "terragrunt apply"],
    kindsWith: [[/^-(?:destroy|refresh-only)$/, []]],
    signs: () => [passes(/^Apply complete! Resources: /, VAGUE), oneFailure(BARE_ERROR, OWN)],
  },
  {
    ...DEPLOY,
    id: "kubectl apply",
    commands: ["kubectl apply", "kubectl rollout status", "helm install", "helm upgrade"],
    signs: () => [
      passes(/^(?:STATUS: deployed$|deployment "\S{1,200}" successfully rolled out)/, VAGUE),
      fails(/^Error: (?:UPGRADE|INSTALLATION) FAILED: /, VAGUE),
      // It goes on to the next object after one that is turned down.
      fails(/^(?:Error from server.{0,40}: error when |The \w+ "\S{1,200}" is invalid: )/, OWN),
      passes(/^[a-z][\w.]{0,100}\/\S{1,200} (?:created|configured|unchanged)$/, OWN),
      oneFailure(BARE_ERROR, OWN),
    ],
  },
];
