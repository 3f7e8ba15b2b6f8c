import * as answers from "../../../protocol/battles.ts";
import type { Operations } from "../operation.ts";
import { component } from "../schemas.ts";

export const seats: Operations = {
  giveOrder: {
    route: "POST /battles/:id/orders",
    summary: "Give an order",
    description:
      "It is judged on what is revealed, and takes effect about two real seconds ahead of the clock.",
    who: "seat",
    creates: true,
    status: 202,
    body: component("Order"),
    answer: answers.acceptedOrder,
  },
  getSeats: {
    route: "GET /battles/:id/seats",
    summary: "Read a battle's seats",
    who: "key",
    answer: answers.seats,
  },
  issueSeats: {
    route: "POST /battles/:id/seats",
    summary: "Issue new seats, and revoke the old",
    who: "key",
    creates: true,
    answer: answers.seats,
  },
  getProof: {
    route: "GET /battles/:id/proof",
    summary: "Read the proof of a battle that has finished",
    description: "It needs the key, unless the battle has `publishProof`.",
    who: "viewer",
    answer: answers.proof,
    refusals: [401, 409],
  },
};
