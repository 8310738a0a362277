import { MissionUtils } from "@woowacourse/mission-utils";
import makeCalls from "./calls.cjs";

makeCalls(MissionUtils.Random);
