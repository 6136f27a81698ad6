"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_runtime;
let require_asn1js;
let require_pkijs;
let node_fs;
let node_path = require("node:path");
let node_crypto;
let node_net = require("node:net");
let node_events;
let node_timers_promises;
let node_http;
let node_tls = require("node:tls");
let node_zlib = require("node:zlib");
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
node_net = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_net, 1);
node_tls = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_tls, 1);
node_zlib = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_zlib, 1);
// src/tap/proxy/authority.ts
const DAY_MS = 864e5;
const OID = {
	commonName: "2.5.4.3",
	subjectKeyIdentifier: "2.5.29.14",
	keyUsage: "2.5.29.15",
	subjectAltName: "2.5.29.17",
	basicConstraints: "2.5.29.19",
	authorityKeyIdentifier: "2.5.29.35",
	extendedKeyUsage: "2.5.29.37",
	serverAuth: "1.3.6.1.5.5.7.3.1",
	ecdsaWithSha256: "1.2.840.10045.4.3.2"
};
const KEY_USAGE = {
	digitalSignature: {
		bits: 128,
		unusedBits: 7
	},
	keyCertSign: {
		bits: 4,
		unusedBits: 2
	}
};
const ALT_NAME = {
	dns: 2,
	ip: 7
};
function newParty(commonName) {
	const { privateKey, publicKey } = (0, (node_crypto ??= require("node:crypto")).generateKeyPairSync)("ec", { namedCurve: "P-256" });
	const encoded = new Uint8Array(publicKey.export({
		type: "spki",
		format: "der"
	}));
	const name = new (require_pkijs ??= (require("./chunk-pkijs.js"))).AttributeTypeAndValue({
		type: OID.commonName,
		value: new (require_asn1js ??= (require("./chunk-asn1js.js"))).Utf8String({ value: commonName })
	});
	return {
		name: new (require_pkijs ??= (require("./chunk-pkijs.js"))).RelativeDistinguishedNames({ typesAndValues: [name] }),
		privateKey,
		publicKey: (require_pkijs ??= require("./chunk-pkijs.js")).PublicKeyInfo.fromBER(encoded),
		keyId: new (require_asn1js ??= (require("./chunk-asn1js.js"))).OctetString({ valueHex: (0, (node_crypto ??= require("node:crypto")).createHash)("sha256").update(encoded).digest().subarray(0, 20) })
	};
}
const extension = (extnID, value, critical = false) => new (require_pkijs ??= (require("./chunk-pkijs.js"))).Extension({
	extnID,
	critical,
	extnValue: value.toBER()
});
const keyUsage = ({ bits, unusedBits }) => extension(OID.keyUsage, new (require_asn1js ??= (require("./chunk-asn1js.js"))).BitString({
	valueHex: Uint8Array.of(bits),
	unusedBits
}), true);
function certify(subject, issuer, extensions) {
	const algorithm = new (require_pkijs ??= (require("./chunk-pkijs.js"))).AlgorithmIdentifier({ algorithmId: OID.ecdsaWithSha256 });
	const certificate = new (require_pkijs ??= (require("./chunk-pkijs.js"))).Certificate({
		version: 2,
		serialNumber: new (require_asn1js ??= (require("./chunk-asn1js.js"))).Integer({ valueHex: Uint8Array.of(1, ...(0, (node_crypto ??= require("node:crypto")).randomBytes)(15)) }),
		subject: subject.name,
		issuer: issuer.name,
		notBefore: new (require_pkijs ??= (require("./chunk-pkijs.js"))).Time({ value: new Date(Math.floor(Date.now() / DAY_MS - 1) * DAY_MS) }),
		notAfter: new (require_pkijs ??= (require("./chunk-pkijs.js"))).Time({ value: new Date(Math.floor(Date.now() / DAY_MS + 8) * DAY_MS) }),
		subjectPublicKeyInfo: subject.publicKey,
		signature: algorithm,
		signatureAlgorithm: algorithm,
		extensions: [
			extension(OID.subjectKeyIdentifier, subject.keyId),
			extension(OID.authorityKeyIdentifier, new (require_pkijs ??= (require("./chunk-pkijs.js"))).AuthorityKeyIdentifier({ keyIdentifier: issuer.keyId }).toSchema()),
			...extensions
		]
	});
	certificate.tbsView = new Uint8Array(certificate.encodeTBS().toBER());
	certificate.signatureValue = new (require_asn1js ??= (require("./chunk-asn1js.js"))).BitString({ valueHex: (0, (node_crypto ??= require("node:crypto")).sign)("sha256", certificate.tbsView, issuer.privateKey) });
	return new (node_crypto ??= (require("node:crypto"))).X509Certificate(Buffer.from(certificate.toSchema().toBER())).toString();
}
var Authority = class {
	name = `agent-eval-gate ${(0, (node_crypto ??= require("node:crypto")).randomBytes)(8).toString("hex")}`;
	party = newParty(this.name);
	certificate = certify(this.party, this.party, [extension(OID.basicConstraints, new (require_pkijs ??= (require("./chunk-pkijs.js"))).BasicConstraints({
		cA: true,
		pathLenConstraint: 0
	}).toSchema(), true), keyUsage(KEY_USAGE.keyCertSign)]);
	issue(host) {
		const server = newParty("agent-eval-gate tap");
		const name = (0, node_net.isIPv4)(host) ? new (require_pkijs ??= (require("./chunk-pkijs.js"))).GeneralName({
			type: ALT_NAME.ip,
			value: new (require_asn1js ??= (require("./chunk-asn1js.js"))).OctetString({ valueHex: Uint8Array.from(host.split("."), Number) })
		}) : new (require_pkijs ??= (require("./chunk-pkijs.js"))).GeneralName({
			type: ALT_NAME.dns,
			value: host
		});
		const cert = certify(server, this.party, [
			extension(OID.subjectAltName, new (require_pkijs ??= (require("./chunk-pkijs.js"))).GeneralNames({ names: [name] }).toSchema()),
			extension(OID.extendedKeyUsage, new (require_pkijs ??= (require("./chunk-pkijs.js"))).ExtKeyUsage({ keyPurposes: [OID.serverAuth] }).toSchema()),
			keyUsage(KEY_USAGE.digitalSignature)
		]);
		return {
			key: server.privateKey.export({
				type: "pkcs8",
				format: "pem"
			}).toString(),
			cert
		};
	}
};
// src/tap/proxy/endpoints.ts
const PROVIDER_HOSTS = `api.openai.com *.api.openai.com *.openai.azure.com *.cognitiveservices.azure.com
  *.services.ai.azure.com api.anthropic.com generativelanguage.googleapis.com aiplatform.googleapis.com
  *-aiplatform.googleapis.com aiplatform.*.rep.googleapis.com api.cerebras.ai api.deepinfra.com api.deepseek.com
  api.fireworks.ai api.groq.com api.mistral.ai api.moonshot.ai api.perplexity.ai api.together.ai api.together.xyz api.x.ai
  integrate.api.nvidia.com models.github.ai openrouter.ai router.huggingface.co`.split(/\s+/);
const PROVIDER_HOST = new RegExp(`^(?:${PROVIDER_HOSTS.join("|").replaceAll(".", "\\.").replaceAll("*", "[\\w-]+")})$`);
const BASE_URL_VARIABLE = /^(?:(?:OPENAI|ANTHROPIC|ANTHROPIC_VERTEX|GOOGLE_GEMINI|GOOGLE_VERTEX|CEREBRAS|DEEPSEEK|GROQ|MISTRAL|OLLAMA|OPENROUTER|TOGETHER|XAI)_BASE_URL|(?:OPENAI|AZURE|AZURE_AI|ANTHROPIC|GEMINI|VERTEXAI|CEREBRAS|DEEPINFRA|DEEPSEEK|FIREWORKS|GROQ|HOSTED_VLLM|LITELLM_PROXY|LM_STUDIO|MISTRAL|OLLAMA|OPENROUTER|TOGETHER_AI|XAI)_API_BASE|AZURE_OPENAI_ENDPOINT)$/;
const MODEL_PATHS = [
	/\/(?:completions|responses|embeddings)$/,
	/(?<!\/threads\/[^/]+)\/messages$/,
	/:(?:generateContent|streamGenerateContent|embedContent|batchEmbedContents|predict|rawPredict|streamRawPredict)$/
];
const isProvider = (url) => url.protocol === "https:" && url.port === "" && PROVIDER_HOST.test(url.hostname);
const isModelCall = (method, url) => method === "POST" && MODEL_PATHS.some((path) => path.test(url.pathname.replace(/%3A/gi, ":")));
function baseUrls(env) {
	return Object.entries(env).flatMap(([name, value = ""]) => BASE_URL_VARIABLE.test(name) && /^https?:\/\//i.test(value) && URL.canParse(value) ? [[name, new URL(value)]] : []);
}
const bareHost = (url) => url.hostname.replace(/^\[|\]$/g, "");
const portOf = (url) => Number(url.port) || (url.protocol === "https:" ? 443 : 80);
// src/tap/proxy/client-hello.ts
const TLS_HANDSHAKE = 22;
const RECORD_HEADER_BYTES = 5;
const SESSION_ID_OFFSET = 43;
const ALPN_EXTENSION = 16;
const isPartOfRecord = (bytes) => bytes[0] === TLS_HANDSHAKE && (bytes.length < RECORD_HEADER_BYTES || bytes.length < RECORD_HEADER_BYTES + bytes.readUInt16BE(3));
function peek(socket, onBytes) {
	let bytes = Buffer.alloc(0);
	const onEnd = () => void socket.destroy();
	const onData = (chunk) => {
		bytes = Buffer.concat([bytes, chunk]);
		if (isPartOfRecord(bytes)) return;
		socket.off("data", onData).off("end", onEnd).pause().unshift(bytes);
		onBytes(bytes);
	};
	socket.on("data", onData).on("end", onEnd).resume();
}
function offersHttp1(hello) {
	if (hello[0] !== TLS_HANDSHAKE) return false;
	try {
		let at = SESSION_ID_OFFSET;
		for (const width of [
			1,
			2,
			1
		]) at += width + hello.readUIntBE(at, width);
		const end = at + 2 + hello.readUInt16BE(at);
		for (at += 2; at < end;) {
			const next = at + 4 + hello.readUInt16BE(at + 2);
			if (hello.readUInt16BE(at) === ALPN_EXTENSION) return hello.subarray(at, next).includes("http/1.1");
			at = next;
		}
		return true;
	} catch {
		return false;
	}
}
const isPlainHttp2 = (bytes) => bytes.toString("latin1", 0, 5) === "PRI *";
// src/tap/proxy/body.ts
const UTF8 = new TextDecoder("utf-8", { fatal: true });
function decode(bytes, encoding) {
	const limit = { maxOutputLength: (require_runtime ??= require("./chunk-runtime.js")).MAX_REPLY_BYTES };
	if (encoding === "identity") return bytes;
	if (encoding === "gzip" || encoding === "deflate") return node_zlib.default.unzipSync(bytes, limit);
	if (encoding === "br") return node_zlib.default.brotliDecompressSync(bytes, limit);
	if (encoding === "zstd") return node_zlib.default.zstdDecompressSync(bytes, limit);
	throw new Error(`unknown content encoding ${encoding}`);
}
var Body = class {
	chunks = [];
	bytes = 0;
	message;
	constructor(message) {
		this.message = message;
	}
	get isOverLimit() {
		return this.bytes > (require_runtime ??= require("./chunk-runtime.js")).MAX_REPLY_BYTES;
	}
	get hasStatedLength() {
		return this.bytes === Number(this.message.headers["content-length"]);
	}
	add(chunk) {
		if (!this.isOverLimit) this.chunks.push(chunk);
		this.bytes += chunk.length;
	}
	text() {
		if (this.isOverLimit) return void 0;
		const encodings = this.message.headers["content-encoding"]?.toLowerCase().match(/[^\s,]+/g) ?? [];
		try {
			return UTF8.decode([...encodings].reduceRight(decode, Buffer.concat(this.chunks)));
		} catch {
			return;
		}
	}
};
// src/tap/proxy/replayed.ts
const KEPT_HEADER = /ratelimit-|request-id$|-processing-ms$|-model$|-response-cost$/;
const PAUSES = {
	most: 2,
	ms: 5
};
function formOf({ headers }, chunks) {
	const kept = Object.entries(headers).filter(([name]) => KEPT_HEADER.test(name));
	const isInPieces = chunks.length > 1 && !headers["content-encoding"] && !headers["content-length"];
	return {
		...kept.length > 0 && { headers: Object.fromEntries(kept.map(([name, value]) => [name, String(value)])) },
		...isInPieces && { pieces: chunks.slice(0, -1).map(({ length }) => length) }
	};
}
async function sendReplayed(response, answer) {
	const { status, contentType, headers = {}, pieces = [] } = answer;
	response.statusCode = status;
	response.setHeaders(new Map(Object.entries({
		...headers,
		...contentType && { "content-type": contentType }
	})));
	const bytes = Buffer.from(answer.text);
	let [sent, pauses] = [0, 0];
	for (const length of pieces) {
		response.write(bytes.subarray(sent, sent + length));
		sent += length;
		if (bytes[sent - 1] !== "\n".charCodeAt(0) && pauses++ < PAUSES.most) await (0, (node_timers_promises ??= require("node:timers/promises")).setTimeout)(PAUSES.ms);
	}
	response.end(bytes.subarray(sent));
}
// src/tap/proxy/exchange.ts
const GRACE_MS = 250;
const MAX_HEADER_BYTES = 2 ** 20;
const FOR_THE_TAP = [
	(require_in_workers ??= require("./chunk-in-workers.js")).TAG_HEADER,
	"proxy-authorization",
	"proxy-connection"
];
function headersToSend({ rawHeaders }, host) {
	return rawHeaders.flatMap((name, index) => {
		if (index % 2 === 1 || FOR_THE_TAP.includes(name.toLowerCase())) return [];
		return [name, host && name.toLowerCase() === "host" ? host : rawHeaders[index + 1]];
	});
}
function watch(answer, tell) {
	const body = new Body(answer);
	const onWhole = () => {
		answer.off("end", onWhole);
		const text = body.text();
		const contentType = answer.headers["content-type"] ?? "";
		tell(text === void 0 ? void 0 : {
			status: answer.statusCode,
			contentType,
			text,
			...formOf(answer, body.chunks)
		});
	};
	answer.on("end", onWhole).on("data", (chunk) => {
		body.add(chunk);
		if (body.hasStatedLength) onWhole();
	});
}
function forward(exchange, read = [], onAnswer) {
	const { request, response, path, headers, agent } = exchange;
	let untold = onAnswer;
	const tell = (answer, brokeOff) => {
		const listener = untold;
		untold = void 0;
		listener?.(answer, brokeOff);
	};
	const outgoing = (0, (node_http ??= require("node:http")).request)({
		method: request.method,
		path,
		headers,
		agent,
		maxHeaderSize: MAX_HEADER_BYTES
	});
	let answer;
	const fail = (error) => {
		if (answer?.complete) return;
		tell(void 0, true);
		exchange.onError(error);
		request.socket.destroySoon();
	};
	outgoing.on("error", fail).on("response", (incoming) => {
		answer = incoming.on("error", fail);
		response.sendDate = false;
		try {
			response.writeHead(answer.statusCode, answer.statusMessage, answer.rawHeaders);
		} catch (error) {
			fail(error);
			outgoing.destroy();
			return;
		}
		if (onAnswer) watch(answer, tell);
		response.cork();
		response.flushHeaders();
		setImmediate(() => response.writableEnded || response.uncork());
		answer.pipe(response);
	});
	response.on("close", () => {
		if (response.writableFinished) return;
		const abort = () => {
			if (answer?.readableEnded) return;
			tell(void 0);
			outgoing.destroy();
		};
		if (!answer || !untold) return abort();
		answer.unpipe(response).resume();
		setTimeout(abort, GRACE_MS).unref();
	});
	for (const chunk of read) outgoing.write(chunk);
	if (request.readableEnded) outgoing.end();
	else request.pipe(outgoing);
}
function intercept(exchange, listener) {
	const { request, response, url } = exchange;
	const body = new Body(request);
	const passUnread = () => {
		request.off("data", onData).off("end", onEnd);
		listener.onUnseen();
		forward(exchange, body.chunks);
	};
	const onData = (chunk) => {
		body.add(chunk);
		if (body.isOverLimit) passUnread();
	};
	const onEnd = () => {
		const text = body.text();
		if (text === void 0) return void passUnread();
		const kept = Object.entries({
			...request.headers,
			host: url.host
		}).filter(([name]) => !FOR_THE_TAP.includes(name));
		const tag = request.headers[(require_in_workers ??= require("./chunk-in-workers.js")).TAG_HEADER]?.toString();
		const outcome = listener.onCall({
			method: "POST",
			url,
			headers: Object.fromEntries(kept),
			body: text,
			tag
		});
		if (typeof outcome === "function") return void forward(exchange, body.chunks, outcome);
		Promise.resolve(outcome).then((answer) => sendReplayed(response, answer)).catch(() => response.destroy());
	};
	request.on("data", onData).on("end", onEnd);
}
// src/tap/proxy/sockets.ts
function splice(client, service) {
	for (const [from, to] of [[client, service], [service, client]]) {
		if (from.destroyed) to.destroy();
		from.pipe(to);
		from.on("close", (hadError) => hadError ? reset(to) : to.destroySoon());
	}
}
function reset(socket) {
	if (socket instanceof node_tls.TLSSocket || socket.writableEnded) socket.destroy();
	else socket.resetAndDestroy();
}
function pauseFor(socket, milliseconds) {
	socket.pause();
	setTimeout(() => socket.resume(), milliseconds);
}
// src/tap/proxy/trust.ts
const SYSTEM_BUNDLES = [
	"/etc/ssl/certs/ca-certificates.crt",
	"/etc/pki/tls/certs/ca-bundle.crt",
	"/etc/ssl/ca-bundle.pem",
	"/etc/ssl/cert.pem"
];
const OVERRIDING = ["REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"];
function certificatesAt(place) {
	if (!place) return [];
	try {
		if (!(0, (node_fs ??= require("node:fs")).statSync)(place).isDirectory()) return (0, (node_fs ??= require("node:fs")).readFileSync)(place, "latin1").match(/-----BEGIN ([A-Z ]*CERTIFICATE)-----[^-]+-----END \1-----/g) ?? [];
		return (0, (node_fs ??= require("node:fs")).readdirSync)(place).filter((name) => /^[\da-f]{8}\.\d+$/.test(name)).flatMap((name) => certificatesAt(node_path.default.join(place, name)));
	} catch {
		return [];
	}
}
const distinct = (certificates) => [...new Map(certificates.map((pem) => [pem.replace(/\s/g, ""), pem])).values()];
function usualRoots(env) {
	const keychain = process.platform === "linux" ? [] : node_tls.default.getCACertificates?.("system") ?? [];
	return [
		...[SYSTEM_BUNDLES.find((node_fs ??= require("node:fs")).existsSync), ...env.SSL_CERT_DIR?.split(node_path.default.delimiter) ?? []].flatMap(certificatesAt),
		...keychain,
		...node_tls.default.rootCertificates
	];
}
function trustedBy(env) {
	const named = [
		"SSL_CERT_FILE",
		"NODE_EXTRA_CA_CERTS",
		...OVERRIDING
	].map((name) => env[name]);
	return distinct([...[...new Set(named)].flatMap(certificatesAt), ...usualRoots(env)]);
}
function writeBundle(certificates, folder) {
	const text = `${distinct(certificates).join("\n")}\n`;
	const file = node_path.default.join(folder, `${(0, (node_crypto ??= require("node:crypto")).createHash)("sha256").update(text).digest("hex").slice(0, 16)}.pem`);
	if (!(0, (node_fs ??= require("node:fs")).existsSync)(file)) (0, (node_fs ??= require("node:fs")).writeFileSync)(file, text);
	return file;
}
function trustVariables(env, authority, folder) {
	const variables = {};
	for (const name of [
		"SSL_CERT_FILE",
		"NODE_EXTRA_CA_CERTS",
		...OVERRIDING
	]) {
		const own = certificatesAt(env[name]);
		if (own.length > 0) variables[name] = writeBundle([...own, authority], folder);
	}
	if (!env.SSL_CERT_FILE) variables.SSL_CERT_FILE = writeBundle([...usualRoots(env), authority], folder);
	if (!env.NODE_EXTRA_CA_CERTS) variables.NODE_EXTRA_CA_CERTS = writeBundle([authority], folder);
	return variables;
}
// src/tap/proxy/upstream.ts
const proxyVariable = (env, name) => env[name.toLowerCase()] || env[name] || "";
function jobProxy(env) {
	const value = proxyVariable(env, "HTTPS_PROXY");
	const address = value.includes("://") ? value : `http://${value}`;
	return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : void 0;
}
function isExempt(url, noProxy) {
	const names = [url.hostname, `${url.hostname}:${portOf(url)}`];
	return (noProxy.toLowerCase().match(/[^\s,]+/g) ?? []).some((entry) => entry === "*" || names.some((name) => `.${name}`.endsWith(`.${entry.replace(/^\*?\./, "")}`)));
}
var TunnelRefused = class extends Error {
	statusLine;
	constructor({ statusCode, statusMessage }) {
		super(`the proxy answered ${statusCode}`);
		this.statusLine = `HTTP/1.1 ${statusCode} ${statusMessage}`;
	}
};
const isTlsFailure = ({ code = "" }) => /^ERR_(?:SSL|TLS)_|^EPROTO$|CERT|^UNABLE_TO_|^INVALID_(?:CA|PURPOSE)$/.test(code);
var Upstream = class {
	env;
	track;
	secureContext;
	constructor(env, track) {
		this.env = env;
		this.track = track;
	}
	async tunnel(url) {
		const proxy = url.protocol === "http:" || (require_runtime ??= require("./chunk-runtime.js")).isLoopback(url) || isExempt(url, proxyVariable(this.env, "NO_PROXY")) ? void 0 : jobProxy(this.env);
		if (!proxy) return this.dial(url);
		const socket = await this.secure(proxy, await this.dial(proxy));
		const host = `${url.hostname}:${portOf(url)}`;
		const credentials = (require_runtime ??= require("./chunk-runtime.js")).basicAuthorization(proxy);
		const headers = {
			host,
			connection: "keep-alive",
			...credentials && { "proxy-authorization": credentials }
		};
		const asking = (0, (node_http ??= require("node:http")).request)({
			method: "CONNECT",
			path: host,
			headers,
			createConnection: () => socket
		}).end();
		const [answer, , head] = await (0, (node_events ??= require("node:events")).once)(asking, "connect");
		if (Math.floor(Number(answer.statusCode) / 100) !== 2) {
			socket.destroy();
			throw new TunnelRefused(answer);
		}
		socket.unshift(head);
		return socket;
	}
	async connect(url) {
		const socket = await this.tunnel(url);
		socket.allowHalfOpen = false;
		return this.secure(url, socket);
	}
	async dial(url) {
		const socket = node_net.default.connect({
			host: bareHost(url),
			port: portOf(url),
			noDelay: true,
			allowHalfOpen: true
		});
		this.track(socket);
		await (0, (node_events ??= require("node:events")).once)(socket, "connect");
		return socket;
	}
	async secure(url, socket) {
		if (url.protocol !== "https:") return socket;
		this.secureContext ??= node_tls.default.createSecureContext({ ca: trustedBy(this.env) });
		const host = bareHost(url);
		const secured = node_tls.default.connect({
			socket,
			host,
			servername: node_net.default.isIP(host) ? void 0 : host,
			secureContext: this.secureContext,
			ALPNProtocols: ["http/1.1"],
			rejectUnauthorized: true
		});
		this.track(secured);
		await (0, (node_events ??= require("node:events")).once)(secured, "secureConnect");
		return secured;
	}
};
// src/tap/proxy/gateway.ts
const ROUND_TRIP_MS = 15;
const mayBeProxyAgent = ({ headers }) => "proxy-connection" in headers;
var Gateway = class {
	listener;
	authority;
	upstream;
	baseOrigins;
	leftAlone = new Set();
	tlsServers = new Map();
	routes = new WeakMap();
	agents = new WeakMap();
	servers = [];
	sockets = new Set();
	isClosed = false;
	http = (0, (node_http ??= require("node:http")).createServer)({
		requestTimeout: 0,
		headersTimeout: 0,
		keepAliveTimeout: 0,
		requireHostHeader: false,
		maxHeaderSize: MAX_HEADER_BYTES
	}).on("connect", (request, socket, head) => this.onConnect(request, socket, head)).on("upgrade", (request, socket, head) => this.onUpgrade(request, socket, head)).on("request", (request, response) => this.onRequest(request, response));
	constructor(env, listener, authority) {
		this.listener = listener;
		this.authority = authority;
		this.upstream = new Upstream(env, (socket) => this.track(socket));
		this.baseOrigins = new Set(baseUrls(env).map(([, url]) => url.origin));
	}
	listenAsProxy() {
		return this.listen((socket) => this.http.emit("connection", socket));
	}
	listenAs(origin) {
		return this.listen((socket) => peek(socket, (bytes) => this.open(socket, {
			origin,
			host: origin.host
		}, bytes)));
	}
	close() {
		this.isClosed = true;
		for (const server of this.servers) server.close();
		for (const socket of this.sockets) socket.destroy();
	}
	async listen(onConnection) {
		const server = node_net.default.createServer({
			noDelay: true,
			allowHalfOpen: true
		}, (socket) => {
			this.track(socket);
			onConnection(socket);
		});
		this.servers.push(server.unref());
		await (0, (node_events ??= require("node:events")).once)(server.listen({
			host: "127.0.0.1",
			port: 0,
			backlog: 4096
		}), "listening");
		return server.address().port;
	}
	track(socket) {
		this.sockets.add(socket);
		socket.on("error", () => {}).on("close", () => this.sockets.delete(socket));
		if (this.isClosed) socket.destroy();
	}
	servesModels(url) {
		return isProvider(url) || this.baseOrigins.has(url.origin);
	}
	onConnect(request, client, head) {
		const origin = URL.parse(`https://${request.url}`);
		if (!origin) return void reset(client);
		const established = "HTTP/1.1 200 Connection established\r\n\r\n";
		client.unshift(head);
		if (this.servesModels(origin)) {
			client.write(established);
			const open = (hello) => this.open(client, { origin }, hello);
			peek(client, mayBeProxyAgent(request) ? (hello) => setTimeout(open, ROUND_TRIP_MS, hello) : open);
			return;
		}
		this.upstream.tunnel(origin).then((service) => {
			client.write(established);
			splice(client, service);
			if (mayBeProxyAgent(request)) client.once("data", () => pauseFor(service, ROUND_TRIP_MS));
		}, (error) => error instanceof TunnelRefused ? client.end(`${error.statusLine}\r\ncontent-length: 0\r\n\r\n`) : reset(client));
	}
	open(client, route, firstBytes) {
		const { origin } = route;
		if (client.destroyed) return;
		if (origin.protocol === "http:" && !isPlainHttp2(firstBytes)) {
			this.serve(client, route);
			client.resume();
		} else if (offersHttp1(firstBytes) && !this.leftAlone.has(origin.host)) {
			client.allowHalfOpen = false;
			this.tlsServer(route).emit("connection", client);
		} else {
			this.listener.onUnseen();
			this.upstream.tunnel(origin).then((service) => splice(client, service), () => reset(client));
		}
	}
	serve(client, route) {
		this.routes.set(client, route);
		this.http.emit("connection", client);
	}
	tlsServer(route) {
		const { origin } = route;
		let server = this.tlsServers.get(origin.host);
		if (server) return server;
		const options = {
			ALPNProtocols: ["http/1.1"],
			secureOptions: (node_crypto ??= require("node:crypto")).constants.SSL_OP_NO_TICKET
		};
		server = node_tls.default.createServer({
			...this.authority.issue(origin.hostname),
			...options
		}, (client) => {
			client.allowHalfOpen = true;
			this.track(client);
			this.serve(client, route);
		});
		server.on("tlsClientError", (_, client) => {
			client.destroy();
			this.leaveAlone(origin);
		});
		this.tlsServers.set(origin.host, server);
		return server;
	}
	leaveAlone(origin) {
		if (this.isClosed || !this.servesModels(origin)) return;
		this.leftAlone.add(origin.host);
		this.listener.onCertificateRefused(origin.host);
	}
	targetOf(request) {
		const route = this.routes.get(request.socket);
		const [, named, path = ""] = /^(https?:\/\/[^/]+)?(\/.*)/i.exec(request.url ?? "") ?? [];
		const url = URL.parse(`${route?.origin.origin ?? named}${path}`);
		if (!url) return void 0;
		const onError = (error) => void (route && isTlsFailure(error) && this.leaveAlone(url));
		return {
			url,
			path,
			headers: headersToSend(request, route?.host),
			onError
		};
	}
	onRequest(request, response) {
		const target = this.targetOf(request);
		if (!target) return void reset(request.socket);
		const exchange = {
			...target,
			request,
			response,
			agent: this.agentFor(request.socket, target.url)
		};
		if (this.servesModels(target.url) && isModelCall(request.method, target.url)) intercept(exchange, this.listener);
		else forward(exchange);
	}
	onUpgrade(request, client, head) {
		const target = this.targetOf(request);
		if (!target) return void reset(client);
		if (this.servesModels(target.url)) this.listener.onUnseen();
		const lines = target.headers.map((part, index) => index % 2 === 0 ? `${part}: ` : `${part}\r\n`);
		client.unshift(head);
		this.upstream.connect(target.url).then((service) => {
			service.write(`${request.method} ${target.path} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
			splice(client, service);
		}, (error) => {
			target.onError(error);
			reset(client);
		});
	}
	agentFor(client, url) {
		const agents = this.agents.get(client) ?? new Map();
		const known = agents.get(url.origin);
		if (known) return known;
		const agent = new (node_http ??= (require("node:http"))).Agent({ keepAlive: true });
		agent.createConnection = (_, done) => {
			this.upstream.connect(url).then((socket) => done?.(null, socket), (error) => done?.(error, void 0));
		};
		client.once("close", () => {
			agent.maxFreeSockets = 0;
			for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
		});
		this.agents.set(client, agents.set(url.origin, agent));
		return agent;
	}
};
Object.defineProperty(exports, "Authority", {
	enumerable: true,
	get: function() {
		return Authority;
	}
});
Object.defineProperty(exports, "Gateway", {
	enumerable: true,
	get: function() {
		return Gateway;
	}
});
Object.defineProperty(exports, "baseUrls", {
	enumerable: true,
	get: function() {
		return baseUrls;
	}
});
Object.defineProperty(exports, "jobProxy", {
	enumerable: true,
	get: function() {
		return jobProxy;
	}
});
Object.defineProperty(exports, "proxyVariable", {
	enumerable: true,
	get: function() {
		return proxyVariable;
	}
});
Object.defineProperty(exports, "trustVariables", {
	enumerable: true,
	get: function() {
		return trustVariables;
	}
});
Object.defineProperty(exports, "writeBundle", {
	enumerable: true,
	get: function() {
		return writeBundle;
	}
});
