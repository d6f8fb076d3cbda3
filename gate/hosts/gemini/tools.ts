import type { ToolCall } from "../../core/call.ts";
import type { Fields } from "../../core/fields.ts";

const HARMLESS = new Set(
  `activate_skill ask_user cli_help codebase_investigator complete_task delegate_to_agent enter_plan_mode exit_plan_mode
  generalist get_internal_docs invoke_agent list_background_processes list_directory read_background_output save_memory
  take_snapshot tracker_add_dependency tracker_create_task tracker_get_task tracker_list_tasks tracker_update_task
  tracker_visualize update_topic write_todos`.split(/\s+/),
);

export const toolOf = (tool: string, input: Fields): ToolCall => ({ tool, input, harmless: HARMLESS.has(tool) });
