import { messageOf } from "../model/failure.ts";
import { oneLine } from "../model/text.ts";
import type { Workflow } from "../runtime/workflow.ts";
import { type Octokit, withGitHub } from "./github.ts";
import type { StepContext } from "./inputs.ts";

const DEFAULT_AUTHOR = "github-actions[bot]";

/** A person's token can ask for its user, and an app's only through GraphQL. */
async function whoAmI(octokit: Octokit): Promise<string> {
  const user = await octokit.rest.users.getAuthenticated().catch(() => undefined);
  if (user?.data.login) return user.data.login;
  const answer = await octokit.graphql<{ viewer?: { login?: string } }>("{ viewer { login } }").catch(() => undefined);
  return answer?.viewer?.login?.replace(/(?:\[bot\])?$/, "[bot]") ?? DEFAULT_AUTHOR;
}

function isNewer(body: string, [run, attempt]: Workflow["order"]): boolean {
  const [, itsRun = 0, itsAttempt = 0] = /run=(\d+)\.(\d+)/.exec(body)?.map(Number) ?? [];
  return itsRun > run || (itsRun === run && itsAttempt > attempt);
}

/** Keeps one comment for the suite. With `onlyUpdate` none is made, but an earlier verdict is not left standing. */
export async function postComment(markdown: string, onlyUpdate: boolean, step: StepContext): Promise<void> {
  const { inputs, workflow, runtime } = step;
  const { pullRequest, repo, order } = workflow;
  if (!pullRequest) return;
  const marker = `<!-- agent-eval-gate suite=${inputs.suiteId} `;
  const body = `${marker}run=${order.join(".")} -->\n${markdown}`;
  try {
    await withGitHub(inputs.token, runtime, async (octokit) => {
      const issue = { ...repo, issue_number: pullRequest.number };
      const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 });
      const marked = comments.filter((comment) => comment.body?.startsWith(marker));
      const me = marked.length > 0 ? await whoAmI(octokit) : undefined;
      const ours = marked.filter((comment) => comment.user?.login === me);
      const [first, ...twins] = ours;
      if (!first) return onlyUpdate || octokit.rest.issues.createComment({ ...issue, body });
      if (ours.some((comment) => isNewer(comment.body ?? "", order)))
        return runtime.log.info("The comment is from a newer run, and is left as it is.");

      await octokit.rest.issues.updateComment({ ...repo, comment_id: first.id, body });
      // Two runs that end together each find no comment, and each make one.
      for (const { id } of twins) await octokit.rest.issues.deleteComment({ ...repo, comment_id: id });
    });
  } catch (error) {
    const isRefusal =
      [403, 404].includes((error as { status?: number }).status ?? 0) && !/rate limit/i.test(messageOf(error));
    const fix = workflow.outsider
      ? ` Runs from ${workflow.outsider} are not given \`pull-requests: write\`.`
      : " Give the job the permission `pull-requests: write`, or set `comment: false`.";
    const warning = `Could not post the pull request comment: ${oneLine(messageOf(error), 300)}.`;
    runtime.log.warn(isRefusal ? warning + fix : warning);
  }
}
