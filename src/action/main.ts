import { runAsProcess } from "../runtime/main.ts";
import { runAction } from "./action.ts";

void runAsProcess(runAction);
