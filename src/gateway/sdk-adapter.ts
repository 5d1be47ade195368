import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { type CallToolRequest, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { z } from 'zod';
import { VERSION } from '../local/version.ts';
import { type Backend, callTool, INSTRUCTIONS, listTools } from './gateway.ts';
import type { Session } from './tool.ts';

// Each Server would otherwise build its own, which costs as much as the call.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

// The SDK checks a call's shape twice, and only its second check answers -32602. This lets the first one pass.
const AnyToolCall = z.looseObject({ method: z.literal('tools/call') });

/** A server for one request. The SDK's high-level one answers bad arguments with a result, where -32602 is promised. */
export function mcpServer(backend: Backend, session: Session): Server {
  const server = new Server(
    { name: 'waypost', version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS, jsonSchemaValidator },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listTools() }));
  server.setRequestHandler(AnyToolCall, (request) => {
    const { params } = request as CallToolRequest;
    return callTool(backend, session, params.name, params.arguments ?? {});
  });
  return server;
}
