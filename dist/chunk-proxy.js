"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let require_runtime;
let require_in_workers;
let require_tap_proxy;
// src/tap/proxy/proxy.ts
const LOOPBACK_NAMES = ["localhost", "127.0.0.1"];
const hasGeneralProxy = (env) => Boolean((require_tap_proxy ??= require("./chunk-tap-proxy.js")).proxyVariable(env, "HTTP_PROXY") || (require_tap_proxy ??= require("./chunk-tap-proxy.js")).proxyVariable(env, "ALL_PROXY"));
const knowsWayOut = (env) => (require_tap_proxy ??= require("./chunk-tap-proxy.js")).proxyVariable(env, "HTTPS_PROXY") ? (require_tap_proxy ??= require("./chunk-tap-proxy.js")).jobProxy(env) !== void 0 : !hasGeneralProxy(env);
function isReplaceable(url, env) {
	if (url.protocol === "https:") return LOOPBACK_NAMES.includes(url.hostname);
	return (require_runtime ??= require("./chunk-runtime.js")).isLoopback(url) || !hasGeneralProxy(env);
}
function proxyVariables(env, port) {
	const address = `http://127.0.0.1:${port}`;
	const variables = {
		HTTPS_PROXY: address,
		https_proxy: address
	};
	if (!hasGeneralProxy(env) && !(require_tap_proxy ??= require("./chunk-tap-proxy.js")).jobProxy(env)) variables.NODE_USE_ENV_PROXY = "1";
	return variables;
}
function exemptLoopback(env) {
	const exempt = (require_tap_proxy ??= require("./chunk-tap-proxy.js")).proxyVariable(env, "NO_PROXY");
	const missing = LOOPBACK_NAMES.filter((name) => !exempt.split(",").includes(name));
	if (exempt === "*" || missing.length === 0) return {};
	const all = [exempt || [], missing].flat().join(",");
	return {
		NO_PROXY: all,
		no_proxy: all
	};
}
var Proxy = class {
	runtime;
	authority;
	folder;
	constructor(runtime) {
		this.runtime = runtime;
	}
	async open(env, listener) {
		this.authority ??= new (require_tap_proxy ??= (require("./chunk-tap-proxy.js"))).Authority();
		this.folder ??= this.runtime.temporaryFolder();
		const { authority, folder } = this;
		const gateway = new (require_tap_proxy ??= (require("./chunk-tap-proxy.js"))).Gateway({ ...env }, listener, authority);
		this.runtime.onDispose(() => gateway.close());
		const variables = {
			...(require_tap_proxy ??= require("./chunk-tap-proxy.js")).trustVariables(env, authority.certificate, folder),
			...exemptLoopback(env)
		};
		if (knowsWayOut(env)) Object.assign(variables, proxyVariables(env, await gateway.listenAsProxy()));
		const plainPorts = [];
		const ports = new Map();
		for (const [name, url] of (require_tap_proxy ??= require("./chunk-tap-proxy.js")).baseUrls(env).filter(([, url]) => isReplaceable(url, env))) {
			const port = ports.get(url.origin) ?? await gateway.listenAs(new URL(url.origin));
			ports.set(url.origin, port);
			if (url.protocol === "http:") plainPorts.push(port);
			const host = url.protocol === "http:" ? "127.0.0.1" : url.hostname;
			variables[name] = env[name]?.replace(/(?<=\/\/(?:[^/?#]*@)?)[^/?#@]+(?=[/?#]|$)/, `${host}:${port}`);
		}
		const address = {
			issuer: authority.name,
			certificateFile: (require_tap_proxy ??= require("./chunk-tap-proxy.js")).writeBundle([authority.certificate], folder),
			plainPorts
		};
		return {
			...variables,
			[(require_in_workers ??= require("./chunk-in-workers.js")).TAP_VARIABLE]: JSON.stringify(address)
		};
	}
};
exports.Proxy = Proxy;
