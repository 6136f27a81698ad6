import { FunctionTool, LlmAgent } from "@google/adk";
import { z } from "zod";

// Fixed readings keep the example free of a second API key.
const READINGS: Record<string, { celsius: number; sky: string }> = {
  lisbon: { celsius: 21, sky: "clear" },
  oslo: { celsius: 3, sky: "sleet" },
};

const getWeather = new FunctionTool({
  name: "get_weather",
  description: "Gives the current weather in a city.",
  parameters: z.object({ city: z.string().describe("The city's name in English") }),
  execute: ({ city }) => READINGS[city.toLowerCase()] ?? { error: `There is no reading for ${city}.` },
});

export const rootAgent = new LlmAgent({
  name: "weather_agent",
  model: "gemini-3.8-flash",
  instruction: "Answer in full sentences. Look the weather up with your tool instead of guessing.",
  tools: [getWeather],
});
