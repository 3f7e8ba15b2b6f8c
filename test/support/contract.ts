// Holds real requests and answers against a server's OpenAPI document.
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

export const newAjv = () => addFormats(new Ajv({ strict: false }));

export function operationsIn(document) {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
    })),
  );
}

/** The document leaves answers open to new fields. Closed, they show a field that it does not have. */
function closed(value) {
  return JSON.parse(JSON.stringify(value), (_key, schema) =>
    schema?.type === "object" && schema.properties ? { additionalProperties: false, ...schema } : schema,
  );
}

export function contractOf(document) {
  const ajv = newAjv().addSchema({ components: closed(document.components) }, "api");
  const validators = new Map();

  /** Null if the value matches a schema of the document. */
  function faultIn(schema, value) {
    const text = JSON.stringify(closed(schema)).replaceAll('"#/components/', '"api#/components/');
    if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
    const validate = validators.get(text);
    return validate(value) ? null : ajv.errorsText(validate.errors);
  }

  function operationAt(method, address) {
    const path = address.split("?")[0];
    return operationsIn(document).find(
      (one) => one.method === method && new RegExp(`^${one.path.replace(/{\w+}/g, "[^/]+")}$`).test(path),
    );
  }

  /** What the document says that an answer holds. It throws for a status or a media type that it does not list. */
  function contentOf(operation, { status, headers }) {
    const listed = operation.responses[status];
    const response = listed?.$ref ? document.components.responses[listed.$ref.split("/").at(-1)] : listed;
    const type = headers.get("content-type")?.split(";")[0];
    if (!response || (type && !response.content?.[type])) {
      throw new Error(`The document does not let ${operation.operationId} answer ${status} with ${type}`);
    }
    return response.content?.[type];
  }

  /** Null if the document lets the route give this answer. */
  function faultInAnswer(method, path, answer) {
    return faultIn(contentOf(operationAt(method, path), answer).schema, answer.body);
  }

  return { faultIn, faultInAnswer, operationAt, contentOf };
}

export const bodySchemaOf = (operation) => operation.requestBody.content["application/json"].schema;
