import type { Event, Happening, Tool } from "../../kernel/model/event.ts";

/** Writes a sample session's events, each `pause()` milliseconds after the one before. */
export function eventWriter(cwd: string, start: number, pause: () => number) {
  let [serial, at] = [0, start];

  function event(happening: Happening): Event {
    serial += 1;
    at += pause();
    return { uuid: `event-${serial}`, at, cwd, bySubagent: false, happenings: [happening] };
  }

  function call(tool: Tool, output: string, exit = 0): Event[] {
    const id = `call-${serial}`;
    const ending = exit === 0 ? "zero" : "nonzero";
    return [event({ type: "call", id, tool }), event({ type: "result", id, ending, output, truncated: false })];
  }

  return {
    user: (text: string) => event({ type: "input", from: "user", text }),
    say: (text: string) => event({ type: "say", text }),
    sentBack: () => event({ type: "input", from: "hook", text: "" }),
    run: (command: string, output: string, exit = 0) => call({ is: "shell", command, dialect: "posix" }, output, exit),
    edit(file: string, from: string, to: string): Event[] {
      const path = `${cwd}/${file}`;
      const read = call({ is: "read", path }, from);
      return [...read, ...call({ is: "edit", path, replacements: [{ from, to }] }, "Updated.")];
    },
  };
}

export type EventWriter = ReturnType<typeof eventWriter>;
