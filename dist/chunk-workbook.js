"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs;
let module$1 = require("module");
let require_documents;
let require_in_workers;
let require_model;
// node_modules/fflate/esm/index.mjs
var require$1 = (0, module$1.createRequire)("/");
var _a;
try {
	_a = require$1("worker_threads"), _a.Worker, _a.isMarkedAsUntransferable;
} catch (e) {}
var u8 = Uint8Array, u16 = Uint16Array, i32 = Int32Array;
var fleb = new u8([
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	1,
	1,
	1,
	1,
	2,
	2,
	2,
	2,
	3,
	3,
	3,
	3,
	4,
	4,
	4,
	4,
	5,
	5,
	5,
	5,
	0,
	0,
	0,
	0
]);
var fdeb = new u8([
	0,
	0,
	0,
	0,
	1,
	1,
	2,
	2,
	3,
	3,
	4,
	4,
	5,
	5,
	6,
	6,
	7,
	7,
	8,
	8,
	9,
	9,
	10,
	10,
	11,
	11,
	12,
	12,
	13,
	13,
	0,
	0
]);
var clim = new u8([
	16,
	17,
	18,
	0,
	8,
	7,
	9,
	6,
	10,
	5,
	11,
	4,
	12,
	3,
	13,
	2,
	14,
	1,
	15
]);
var freb = function(eb, start) {
	var b = new u16(31);
	for (var i = 0; i < 31; ++i) b[i] = start += 1 << eb[i - 1];
	var r = new i32(b[30]);
	for (var i = 1; i < 30; ++i) for (var j = b[i]; j < b[i + 1]; ++j) r[j] = j - b[i] << 5 | i;
	return {
		b,
		r
	};
};
var _a = freb(fleb, 2), fl = _a.b, revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0), fd = _b.b, revfd = _b.r;
var rev = new u16(32768);
for (var i = 0; i < 32768; ++i) {
	var x = (i & 43690) >> 1 | (i & 21845) << 1;
	x = (x & 52428) >> 2 | (x & 13107) << 2;
	x = (x & 61680) >> 4 | (x & 3855) << 4;
	rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var hMap = (function(cd, mb, r) {
	var s = cd.length;
	var i = 0;
	var l = new u16(mb);
	for (; i < s; ++i) if (cd[i]) ++l[cd[i] - 1];
	var le = new u16(mb);
	for (i = 1; i < mb; ++i) le[i] = le[i - 1] + l[i - 1] << 1;
	var co;
	if (r) {
		co = new u16(1 << mb);
		var rvb = 15 - mb;
		for (i = 0; i < s; ++i) if (cd[i]) {
			var sv = i << 4 | cd[i];
			var r_1 = mb - cd[i];
			var v = le[cd[i] - 1]++ << r_1;
			for (var m = v | (1 << r_1) - 1; v <= m; ++v) co[rev[v] >> rvb] = sv;
		}
	} else {
		co = new u16(s);
		for (i = 0; i < s; ++i) if (cd[i]) co[i] = rev[le[cd[i] - 1]++] >> 15 - cd[i];
	}
	return co;
});
var flt = new u8(288);
for (var i = 0; i < 144; ++i) flt[i] = 8;
for (var i = 144; i < 256; ++i) flt[i] = 9;
for (var i = 256; i < 280; ++i) flt[i] = 7;
for (var i = 280; i < 288; ++i) flt[i] = 8;
var fdt = new u8(32);
for (var i = 0; i < 32; ++i) fdt[i] = 5;
var flm = hMap(flt, 9, 0), flrm = hMap(flt, 9, 1);
var fdm = hMap(fdt, 5, 0), fdrm = hMap(fdt, 5, 1);
var max = function(a) {
	var m = a[0];
	for (var i = 1; i < a.length; ++i) if (a[i] > m) m = a[i];
	return m;
};
var bits = function(d, p, m) {
	var o = p / 8 | 0;
	return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
};
var bits16 = function(d, p) {
	var o = p / 8 | 0;
	return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
};
var shft = function(p) {
	return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
	if (s == null || s < 0) s = 0;
	if (e == null || e > v.length) e = v.length;
	return new u8(v.subarray(s, e));
};
var ec = [
	"unexpected EOF",
	"invalid block type",
	"invalid length/literal",
	"invalid distance",
	"stream finished",
	"no stream handler",
	,
	"no callback",
	"invalid UTF-8 data",
	"invalid extra field",
	"date not in range 1980-2099",
	"filename too long",
	"stream finishing",
	"invalid zip data",
	"comment too long"
];
var err = function(ind, msg, nt) {
	var e = new Error(msg || ec[ind]);
	e.code = ind;
	if (Error.captureStackTrace) Error.captureStackTrace(e, err);
	if (!nt) throw e;
	return e;
};
var inflt = function(dat, st, buf, dict) {
	var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
	var noBuf = !buf, fst = st.i;
	var resize = noBuf || fst != 2;
	var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
	if (!sl || final && !lm) return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
	if (noBuf) buf = new u8(sl * 3);
	var cbuf = function(l) {
		var bl = buf.length;
		if (l > bl) {
			var nbuf = new u8(Math.max(bl * 2, l));
			nbuf.set(buf);
			buf = nbuf;
		}
	};
	do {
		if (!lm) {
			final = bits(dat, pos, 1);
			var type = bits(dat, pos + 1, 3);
			pos += 3;
			if (!type) {
				var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
				if (t > sl) {
					if (fst) err(0);
					break;
				}
				if (resize) cbuf(bt + l);
				buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
				st.b = bt += l, st.p = pos = t * 8, st.f = final;
				continue;
			} else if (type == 1) lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
			else if (type == 2) {
				var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
				var tl = hLit + bits(dat, pos + 5, 31) + 1;
				pos += 14;
				var ldt = new u8(tl);
				var clt = new u8(19);
				for (var i = 0; i < hcLen; ++i) clt[clim[i]] = bits(dat, pos + i * 3, 7);
				pos += hcLen * 3;
				var clb = max(clt), clbmsk = (1 << clb) - 1;
				var clm = hMap(clt, clb, 1);
				for (var i = 0; i < tl;) {
					var r = clm[bits(dat, pos, clbmsk)];
					pos += r & 15;
					var s = r >> 4;
					if (s < 16) ldt[i++] = s;
					else {
						var c = 0, n = 0;
						if (s == 16) n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i - 1];
						else if (s == 17) n = 3 + bits(dat, pos, 7), pos += 3;
						else if (s == 18) n = 11 + bits(dat, pos, 127), pos += 7;
						while (n--) ldt[i++] = c;
					}
				}
				var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
				lbt = max(lt);
				dbt = max(dt);
				lm = hMap(lt, lbt, 1);
				dm = hMap(dt, dbt, 1);
			} else err(1);
			if (pos > tbts) {
				if (fst) err(0);
				break;
			}
		}
		if (resize) cbuf(bt + 131072);
		var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
		var lpos = pos;
		for (;; lpos = pos) {
			var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
			pos += c & 15;
			if (pos > tbts) {
				if (fst) err(0);
				break;
			}
			if (!c) err(2);
			if (sym < 256) buf[bt++] = sym;
			else if (sym == 256) {
				lpos = pos, lm = null;
				break;
			} else {
				var add = sym - 254;
				if (sym > 264) {
					var i = sym - 257, b = fleb[i];
					add = bits(dat, pos, (1 << b) - 1) + fl[i];
					pos += b;
				}
				var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
				if (!d) err(3);
				pos += d & 15;
				var dt = fd[dsym];
				if (dsym > 3) {
					var b = fdeb[dsym];
					dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
				}
				if (pos > tbts) {
					if (fst) err(0);
					break;
				}
				if (resize) cbuf(bt + 131072);
				var end = bt + add;
				if (bt < dt) {
					var shift = dl - dt, dend = Math.min(dt, end);
					if (shift + bt < 0) err(3);
					for (; bt < dend; ++bt) buf[bt] = dict[shift + bt];
				}
				for (; bt < end; ++bt) buf[bt] = buf[bt - dt];
			}
		}
		st.l = lm, st.p = lpos, st.b = bt, st.f = final;
		if (lm) final = 1, st.m = lbt, st.d = dm, st.n = dbt;
	} while (!final && (resize || bt < buf.length));
	return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
var wbits = function(d, p, v) {
	v <<= p & 7;
	var o = p / 8 | 0;
	d[o] |= v;
	d[o + 1] |= v >> 8;
};
var wbits16 = function(d, p, v) {
	v <<= p & 7;
	var o = p / 8 | 0;
	d[o] |= v;
	d[o + 1] |= v >> 8;
	d[o + 2] |= v >> 16;
};
var hTree = function(d, mb) {
	var t = [];
	for (var i = 0; i < d.length; ++i) if (d[i]) t.push({
		s: i,
		f: d[i]
	});
	var s = t.length;
	var t2 = t.slice();
	if (s <= 1) {
		var c = s && t[0].s;
		var v = new u8(c + 1);
		v[c] = 1;
		return {
			t: v,
			l: 1
		};
	}
	t.sort(function(a, b) {
		return a.f - b.f;
	});
	t.push({
		s: -1,
		f: 25001
	});
	var l = t[0], r = t[1], i0 = 0, i1 = 1, i2 = 2;
	t[0] = {
		s: -1,
		f: l.f + r.f,
		l,
		r
	};
	while (i1 != s - 1) {
		l = t[t[i0].f < t[i2].f ? i0++ : i2++];
		r = t[i0 != i1 && t[i0].f < t[i2].f ? i0++ : i2++];
		t[i1++] = {
			s: -1,
			f: l.f + r.f,
			l,
			r
		};
	}
	var maxSym = t2[0].s;
	for (var i = 1; i < s; ++i) if (t2[i].s > maxSym) maxSym = t2[i].s;
	var tr = new u16(maxSym + 1);
	var mbt = ln(t[i1 - 1], tr, 0);
	if (mbt > mb) {
		var i = 0, dt = 0;
		var lft = mbt - mb, cst = 1 << lft;
		t2.sort(function(a, b) {
			return tr[b.s] - tr[a.s] || a.f - b.f;
		});
		for (; i < s; ++i) {
			var i2_1 = t2[i].s;
			if (tr[i2_1] > mb) {
				dt += cst - (1 << mbt - tr[i2_1]);
				tr[i2_1] = mb;
			} else break;
		}
		dt >>= lft;
		while (dt > 0) {
			var i2_2 = t2[i].s;
			if (tr[i2_2] < mb) dt -= 1 << mb - tr[i2_2]++ - 1;
			else ++i;
		}
		for (; i >= 0 && dt; --i) {
			var i2_3 = t2[i].s;
			if (tr[i2_3] == mb) {
				--tr[i2_3];
				++dt;
			}
		}
		mbt = mb;
	}
	return {
		t: new u8(tr),
		l: mbt
	};
};
var ln = function(n, l, d) {
	return n.s == -1 ? Math.max(ln(n.l, l, d + 1), ln(n.r, l, d + 1)) : l[n.s] = d;
};
var lc = function(c) {
	var s = c.length;
	while (s && !c[--s]);
	var cl = new u16(++s);
	var cli = 0, cln = c[0], cls = 1;
	var w = function(v) {
		cl[cli++] = v;
	};
	for (var i = 1; i <= s; ++i) if (c[i] == cln && i != s) ++cls;
	else {
		if (!cln && cls > 2) {
			for (; cls > 138; cls -= 138) w(32754);
			if (cls > 2) {
				w(cls > 10 ? cls - 11 << 5 | 28690 : cls - 3 << 5 | 12305);
				cls = 0;
			}
		} else if (cls > 3) {
			w(cln), --cls;
			for (; cls > 6; cls -= 6) w(8304);
			if (cls > 2) w(cls - 3 << 5 | 8208), cls = 0;
		}
		while (cls--) w(cln);
		cls = 1;
		cln = c[i];
	}
	return {
		c: cl.subarray(0, cli),
		n: s
	};
};
var clen = function(cf, cl) {
	var l = 0;
	for (var i = 0; i < cl.length; ++i) l += cf[i] * cl[i];
	return l;
};
var wfblk = function(out, pos, dat) {
	var s = dat.length;
	var o = shft(pos + 2);
	out[o] = s;
	out[o + 1] = s >> 8;
	out[o + 2] = out[o] ^ 255;
	out[o + 3] = out[o + 1] ^ 255;
	for (var i = 0; i < s; ++i) out[o + i + 4] = dat[i];
	return (o + 4 + s) * 8;
};
var wblk = function(dat, out, final, syms, lf, df, eb, li, bs, bl, p) {
	wbits(out, p++, final);
	++lf[256];
	var _a = hTree(lf, 15), dlt = _a.t, mlb = _a.l;
	var _b = hTree(df, 15), ddt = _b.t, mdb = _b.l;
	var _c = lc(dlt), lclt = _c.c, nlc = _c.n;
	var _d = lc(ddt), lcdt = _d.c, ndc = _d.n;
	var lcfreq = new u16(19);
	for (var i = 0; i < lclt.length; ++i) ++lcfreq[lclt[i] & 31];
	for (var i = 0; i < lcdt.length; ++i) ++lcfreq[lcdt[i] & 31];
	var _e = hTree(lcfreq, 7), lct = _e.t, mlcb = _e.l;
	var nlcc = 19;
	for (; nlcc > 4 && !lct[clim[nlcc - 1]]; --nlcc);
	var flen = bl + 5 << 3;
	var ftlen = clen(lf, flt) + clen(df, fdt) + eb;
	var dtlen = clen(lf, dlt) + clen(df, ddt) + eb + 14 + 3 * nlcc + clen(lcfreq, lct) + 2 * lcfreq[16] + 3 * lcfreq[17] + 7 * lcfreq[18];
	if (bs >= 0 && flen <= ftlen && flen <= dtlen) return wfblk(out, p, dat.subarray(bs, bs + bl));
	var lm, ll, dm, dl;
	wbits(out, p, 1 + (dtlen < ftlen)), p += 2;
	if (dtlen < ftlen) {
		lm = hMap(dlt, mlb, 0), ll = dlt, dm = hMap(ddt, mdb, 0), dl = ddt;
		var llm = hMap(lct, mlcb, 0);
		wbits(out, p, nlc - 257);
		wbits(out, p + 5, ndc - 1);
		wbits(out, p + 10, nlcc - 4);
		p += 14;
		for (var i = 0; i < nlcc; ++i) wbits(out, p + 3 * i, lct[clim[i]]);
		p += 3 * nlcc;
		var lcts = [lclt, lcdt];
		for (var it = 0; it < 2; ++it) {
			var clct = lcts[it];
			for (var i = 0; i < clct.length; ++i) {
				var len = clct[i] & 31;
				wbits(out, p, llm[len]), p += lct[len];
				if (len > 15) wbits(out, p, clct[i] >> 5 & 127), p += clct[i] >> 12;
			}
		}
	} else lm = flm, ll = flt, dm = fdm, dl = fdt;
	for (var i = 0; i < li; ++i) {
		var sym = syms[i];
		if (sym > 255) {
			var len = sym >> 18 & 31;
			wbits16(out, p, lm[len + 257]), p += ll[len + 257];
			if (len > 7) wbits(out, p, sym >> 23 & 31), p += fleb[len];
			var dst = sym & 31;
			wbits16(out, p, dm[dst]), p += dl[dst];
			if (dst > 3) wbits16(out, p, sym >> 5 & 8191), p += fdeb[dst];
		} else wbits16(out, p, lm[sym]), p += ll[sym];
	}
	wbits16(out, p, lm[256]);
	return p + ll[256];
};
var deo = new i32([
	65540,
	131080,
	131088,
	131104,
	262176,
	1048704,
	1048832,
	2114560,
	2117632
]);
var et = new u8(0);
var dflt = function(dat, lvl, plvl, pre, post, st) {
	var s = st.z == null ? dat.length : st.z;
	var o = new u8(pre + s + 5 * (1 + Math.ceil(s / 7e3)) + post);
	var w = o.subarray(pre, o.length - post);
	var lst = st.l;
	var pos = (st.r || 0) & 7, wi = st.w || 0;
	if (lvl) {
		if (pos) w[0] = st.r >> 3;
		var opt = deo[lvl - 1];
		var n = opt >> 13, c = opt & 8191;
		var msk_1 = (1 << plvl) - 1;
		var prev = st.p || new u16(32768), head = st.h || new u16(msk_1 + 1);
		var bs1_1 = Math.ceil(plvl / 3), bs2_1 = 2 * bs1_1;
		var hsh = function(i) {
			return (dat[i] ^ dat[i + 1] << bs1_1 ^ dat[i + 2] << bs2_1) & msk_1;
		};
		var syms = new i32(25e3);
		var lf = new u16(288), df = new u16(32);
		var lc_1 = 0, eb = 0, i = st.i || 0, li = 0, bs = wi;
		for (; i + 2 < s; ++i) {
			var hv = hsh(i);
			var imod = i & 32767, pimod = head[hv];
			prev[imod] = pimod;
			head[hv] = imod;
			if (wi <= i) {
				var rem = s - i;
				if ((lc_1 > 7e3 || li > 24576) && (rem > 423 || !lst)) {
					pos = wblk(dat, w, 0, syms, lf, df, eb, li, bs, i - bs, pos);
					li = lc_1 = eb = 0, bs = i;
					for (var j = 0; j < 286; ++j) lf[j] = 0;
					for (var j = 0; j < 30; ++j) df[j] = 0;
				}
				var l = 2, d = 0, ch_1 = c, dif = imod - pimod & 32767;
				if (rem > 2 && hv == hsh(i - dif)) {
					var maxn = Math.min(n, rem) - 1;
					var maxd = Math.min(32767, i);
					var ml = Math.min(258, rem);
					while (dif <= maxd && --ch_1 && imod != pimod) {
						if (dat[i + l] == dat[i + l - dif]) {
							var nl = 0;
							for (; nl < ml && dat[i + nl] == dat[i + nl - dif]; ++nl);
							if (nl > l) {
								l = nl, d = dif;
								if (nl > maxn) break;
								var mmd = Math.min(dif, nl - 2);
								var md = 0;
								for (var j = 0; j < mmd; ++j) {
									var ti = i - dif + j & 32767;
									var cd = ti - prev[ti] & 32767;
									if (cd > md) md = cd, pimod = ti;
								}
							}
						}
						imod = pimod, pimod = prev[imod];
						dif += imod - pimod & 32767;
					}
				}
				if (d) {
					syms[li++] = 268435456 | revfl[l] << 18 | revfd[d];
					var lin = revfl[l] & 31, din = revfd[d] & 31;
					eb += fleb[lin] + fdeb[din];
					++lf[257 + lin];
					++df[din];
					wi = i + l;
					++lc_1;
				} else {
					syms[li++] = dat[i];
					++lf[dat[i]];
				}
			}
		}
		for (i = Math.max(i, wi); i < s; ++i) {
			syms[li++] = dat[i];
			++lf[dat[i]];
		}
		pos = wblk(dat, w, lst, syms, lf, df, eb, li, bs, i - bs, pos);
		if (!lst) {
			st.r = pos & 7 | w[pos / 8 | 0] << 3;
			pos -= 7;
			st.h = head, st.p = prev, st.i = i;
		}
	} else {
		var z = Math.max(s, wi + lst);
		for (var i = wi; i < z; i += 65535) {
			var e = i + 65535;
			if (e >= s) {
				w[pos / 8 | 0] = lst;
				e = s;
			}
			pos = wfblk(w, pos + 1, dat.subarray(i, e));
		}
		st.i = s;
	}
	return slc(o, 0, pre + shft(pos) + post);
};
var crct = (function() {
	var t = new Int32Array(256);
	for (var i = 0; i < 256; ++i) {
		var c = i, k = 9;
		while (--k) c = (c & 1 && -306674912) ^ c >>> 1;
		t[i] = c;
	}
	return t;
})();
var crc = function() {
	var c = -1;
	return {
		p: function(d) {
			var cr = c;
			for (var i = 0; i < d.length; ++i) cr = crct[cr & 255 ^ d[i]] ^ cr >>> 8;
			c = cr;
		},
		d: function() {
			return ~c;
		}
	};
};
var dopt = function(dat, opt, pre, post, st) {
	if (!st) {
		st = { l: 1 };
		if (opt.dictionary) {
			var dict = opt.dictionary.subarray(-32768);
			var newDat = new u8(dict.length + dat.length);
			newDat.set(dict);
			newDat.set(dat, dict.length);
			dat = newDat;
			st.w = dict.length;
		}
	}
	return dflt(dat, opt.level == null ? 6 : opt.level, opt.mem == null ? st.l ? Math.ceil(Math.max(8, Math.min(13, Math.log(dat.length))) * 1.5) : 20 : 12 + opt.mem, pre, post, st);
};
var mrg = function(a, b) {
	var o = {};
	for (var k in a) o[k] = a[k];
	for (var k in b) o[k] = b[k];
	return o;
};
var b2 = function(d, b) {
	return d[b] | d[b + 1] << 8;
};
var b4 = function(d, b) {
	return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var b8 = function(d, b) {
	return b4(d, b) + b4(d, b + 4) * 4294967296;
};
var wbytes = function(d, b, v) {
	for (; v; ++b) d[b] = v, v >>>= 8;
};
var wbytes8 = function(d, b, v) {
	for (; v; ++b) v -= d[b] = v % 256, v /= 256;
};
function deflateSync(data, opts) {
	return dopt(data, opts || {}, 0, 0);
}
function inflateSync(data, opts) {
	return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
var fltn = function(d, p, t, o) {
	for (var k in d) {
		var val = d[k], n = p + k, op = o;
		if (Array.isArray(val)) op = mrg(o, val[1]), val = val[0];
		if (ArrayBuffer.isView(val)) t[n] = [val, op];
		else {
			t[n += "/"] = [new u8(0), op];
			fltn(val, n, t, o);
		}
	}
};
var te = typeof TextEncoder != "undefined" && new TextEncoder();
var td = typeof TextDecoder != "undefined" && new TextDecoder();
try {
	td.decode(et, { stream: true });
} catch (e) {}
var dutf8 = function(d) {
	for (var r = "", i = 0;;) {
		var c = d[i++];
		var eb = (c > 127) + (c > 223) + (c > 239);
		if (i + eb > d.length) return {
			s: r,
			r: slc(d, i - 1)
		};
		if (!eb) r += String.fromCharCode(c);
		else if (eb == 3) c = ((c & 15) << 18 | (d[i++] & 63) << 12 | (d[i++] & 63) << 6 | d[i++] & 63) - 65536, r += String.fromCharCode(55296 | c >> 10, 56320 | c & 1023);
		else if (eb & 1) r += String.fromCharCode((c & 31) << 6 | d[i++] & 63);
		else r += String.fromCharCode((c & 15) << 12 | (d[i++] & 63) << 6 | d[i++] & 63);
	}
};
function strToU8(str, latin1) {
	if (latin1) {
		var ar_1 = new u8(str.length);
		for (var i = 0; i < str.length; ++i) ar_1[i] = str.charCodeAt(i);
		return ar_1;
	}
	if (te) return te.encode(str);
	var l = str.length;
	var ar = new u8(str.length + (str.length >> 1));
	var ai = 0;
	var w = function(v) {
		ar[ai++] = v;
	};
	for (var i = 0; i < l; ++i) {
		if (ai + 5 > ar.length) {
			var n = new u8(ai + 8 + (l - i << 1));
			n.set(ar);
			ar = n;
		}
		var c = str.charCodeAt(i);
		if (c < 128 || latin1) w(c);
		else if (c < 2048) w(192 | c >> 6), w(128 | c & 63);
		else if (c > 55295 && c < 57344) c = 65536 + ((c & 1023) << 10) | str.charCodeAt(++i) & 1023, w(240 | c >> 18), w(128 | c >> 12 & 63), w(128 | c >> 6 & 63), w(128 | c & 63);
		else w(224 | c >> 12), w(128 | c >> 6 & 63), w(128 | c & 63);
	}
	return slc(ar, 0, ai);
}
function strFromU8(dat, latin1) {
	if (latin1) {
		var r = "";
		for (var i = 0; i < dat.length; i += 16384) r += String.fromCharCode.apply(null, dat.subarray(i, i + 16384));
		return r;
	} else if (td) return td.decode(dat);
	else {
		var _a = dutf8(dat), s = _a.s, r = _a.r;
		if (r.length) err(8);
		return s;
	}
}
var slzh = function(d, b) {
	return b + 30 + b2(d, b + 26) + b2(d, b + 28);
};
var dzs = function(d, u, c) {
	return u ? strFromU8(d) : c ? c(d) : strFromU8(d, true);
};
var rzd = function(e) {
	return new Date((e >> 25) + 1980, (e >> 21 & 15) - 1, e >> 16 & 31, e >> 11 & 31, e >> 5 & 63, (e & 31) << 1);
};
var zh = function(d, b, c) {
	var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl;
	var _a = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a[0], su = _a[1], off = _a[2];
	return [
		b2(d, b + 10),
		rzd(b4(d, b + 12)),
		sc,
		su,
		fn,
		es + efl + b2(d, b + 32),
		b4(d, b + 38),
		off
	];
};
var z64hs = function(d, b, l, sc, su, off) {
	var nsc = sc == 0xffffffff, nsu = su == 0xffffffff, noff = off == 0xffffffff, e = b + l;
	if (nsc + nsu + noff) {
		for (; b + 4 < e; b += 4 + b2(d, b + 2)) if (b2(d, b) == 1) return [
			nsc ? b8(d, b + 4 + 8 * nsu) : sc,
			nsu ? b8(d, b + 4) : su,
			noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
			1
		];
	}
	return [
		sc,
		su,
		off,
		0
	];
};
var exfl = function(ex) {
	var le = 0;
	if (ex) for (var k in ex) {
		var l = ex[k].length;
		le += l + 4;
	}
	if (le > 65535) err(9);
	return le;
};
var z64es = function(su, sc, lh) {
	return Math.max(su, sc, lh) > 0xffffffff ? lh < 0 ? 20 : 28 : 0;
};
var wzh = function(d, b, f, fn, u, c, ce, co) {
	var fl = fn.length, col = co && co.length;
	var ex = f.extra, su = f.size;
	if (ex && ex[1]) err(9);
	wbytes(d, b, ce >= 0 ? 33639248 : 67324752), b += 4;
	if (ce >= 0) d[b++] = 20, d[b++] = f.os;
	d[b] = 20, b += 2;
	d[b++] = f.flag << 1 | (c < 0 && 8), d[b++] = u && 8;
	d[b++] = f.compression, d[b++] = f.compression >> 8;
	var dt = new Date(f.mtime == null ? Date.now() : f.mtime), y = dt.getFullYear() - 1980;
	if (y < 0 || y > 119) err(10);
	wbytes(d, b, y << 25 | dt.getMonth() + 1 << 21 | dt.getDate() << 16 | dt.getHours() << 11 | dt.getMinutes() << 5 | dt.getSeconds() >> 1), b += 4;
	if (c >= 0) {
		var z64s = z64es(su, c, ce);
		if (z64s) {
			var z64e = new u8(z64s - 4);
			ex = mrg(ex || {}, { 1: z64e });
			wbytes8(z64e, 0, su);
			wbytes8(z64e, 8, c);
			if (ce >= 0) {
				wbytes8(z64e, 16, ce);
				ce = 0xffffffff;
			}
			su = c = 0xffffffff;
		}
		wbytes(d, b, f.crc);
		wbytes(d, b + 4, c);
		wbytes(d, b + 8, su);
	}
	wbytes(d, b + 12, fl);
	wbytes(d, b + 14, exfl(ex)), b += 16;
	if (ce >= 0) {
		wbytes(d, b, col);
		wbytes(d, b + 6, f.attrs);
		wbytes(d, b + 10, ce), b += 14;
	}
	d.set(fn, b);
	b += fl;
	for (var k in ex) {
		var exf = ex[k], l = exf.length;
		wbytes(d, b, +k);
		wbytes(d, b + 2, l);
		d.set(exf, b + 4), b += 4 + l;
	}
	if (col) d.set(co, b), b += col;
	return b;
};
var zfl = function(c, e) {
	return c > 65535 || e > 0xffffffff ? 98 : 22;
};
var wzf = function(o, b, p, c, d, e) {
	if (c > 65535 || e > 0xffffffff) {
		wbytes(o, b, 0x6064b50);
		o[b + 4] = 44;
		o[b + 12] = o[b + 14] = 45;
		wbytes8(o, b + 24, c);
		wbytes8(o, b + 32, c);
		wbytes8(o, b + 40, d);
		wbytes8(o, b + 48, e);
		wbytes(o, b + 56, 0x7064b50);
		wbytes8(o, b + 64, b + p);
		o[b + 72] = 1;
		c = 65535, d = e = 0xffffffff, b += 76;
	}
	wbytes(o, b, 0x6054b50);
	wbytes(o, b + 8, c);
	wbytes(o, b + 10, c);
	wbytes(o, b + 12, d);
	wbytes(o, b + 16, e);
};
function zipSync(data, opts) {
	if (!opts) opts = {};
	var r = Object.create(null);
	var files = [];
	fltn(data, "", r, opts);
	var o = 0;
	var tot = 0;
	for (var fn in r) {
		var _a = r[fn], file = _a[0], p = _a[1];
		var compression = p.level == 0 ? 0 : 8;
		var f = strToU8(fn), s = f.length;
		var com = p.comment, m = com && strToU8(com), ms = m ? m.length : 0;
		var exl = exfl(p.extra);
		if (s > 65535) err(11);
		if (ms > 65535) err(15);
		var d = compression ? deflateSync(file, p) : file, l = d.length;
		var c = crc();
		c.p(file);
		files.push(mrg(p, {
			size: file.length,
			crc: c.d(),
			c: d,
			f,
			m,
			u: s != fn.length || m && com.length != ms,
			o,
			compression
		}));
		var linc = 30 + s + exl + z64es(file.length, l, -1) + l;
		tot += linc + 46 + s + exl + z64es(file.length, l, o) + ms;
		o += linc;
	}
	var out = new u8(tot + zfl(files.length, o)), oe = o, cdl = tot - o;
	for (var i = 0; i < files.length; ++i) {
		var f = files[i];
		out.set(f.c, wzh(out, f.o, f, f.f, f.u, f.c.length, -1));
		o = wzh(out, o, f, f.f, f.u, f.c.length, f.o, f.m);
	}
	wzf(out, o, 0, files.length, cdl, oe);
	return out;
}
function unzipSync(data, opts) {
	var files = Object.create(null);
	var l = data.length;
	var e = l - 22;
	for (; b4(data, e) != 0x6054b50; --e) if (e < 0 || l - e > 65558) err(13);
	var c = b2(data, e + 8);
	var o = b4(data, e + 16);
	if (b4(data, e - 20) == 0x7064b50) {
		var ze = b8(data, e - 12);
		if (b4(data, ze) == 0x6064b50) {
			c = b4(data, ze + 32);
			o = b8(data, ze + 48);
		}
	}
	if (!c) return files;
	var fltr = opts && opts.filter;
	var fnd = opts && opts.filenameDecoder;
	for (var i = 0; i < c; ++i) {
		var _a = zh(data, o, fnd), c_1 = _a[0], mtm = _a[1], sc = _a[2], su = _a[3], fn = _a[4], no = _a[5], ea = _a[6], b = slzh(data, _a[7]);
		o = no;
		if (o > l || b + sc > l || c_1 == 8 && su > sc * 1032) err(13);
		if (!fltr || fltr({
			name: fn,
			compression: c_1,
			mtime: mtm,
			attrs: ea,
			size: sc,
			originalSize: su
		})) {
			if (!c_1) files[fn] = slc(data, b, b + sc);
			else if (c_1 == 8) files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) });
			else err(14, "unknown compression type " + c_1);
		}
	}
	return files;
}
// node_modules/hucre/dist/errors.mjs
var HucreError = class extends Error {
	name = "HucreError";
	constructor(message, options) {
		super(message, options);
	}
};
var ParseError = class extends HucreError {
	details;
	name = "ParseError";
	constructor(message, details, options) {
		super(message, options);
		this.details = details;
	}
};
var ZipError = class extends HucreError {
	name = "ZipError";
};
var XmlError = class extends HucreError {
	name = "XmlError";
};
var EncryptedFileError = class extends HucreError {
	name = "EncryptedFileError";
	format;
	constructor(format, message) {
		super(message ?? (format ? `File is password-protected (${format.toUpperCase()} encrypted with the OLE2/CFB container). Provide a password in options to decrypt it.` : "File is password-protected. Provide a password in options."));
		this.format = format;
	}
};
var DecryptionError = class extends HucreError {
	name = "DecryptionError";
	constructor(message = "Failed to decrypt: incorrect password or corrupt encryption data.", options) {
		super(message, options);
	}
};
// node_modules/hucre/dist/xml/parser.mjs
const ENTITY_MAP = {
	amp: "&",
	lt: "<",
	gt: ">",
	quot: "\"",
	apos: "'"
};
function decodeEntities(text) {
	if (text.indexOf("&") === -1) return text;
	return text.replace(/&(#x[0-9a-fA-F]+|#[0-9]+|[a-zA-Z]+);/g, (match, ref) => {
		if (ref.charCodeAt(0) === 35) {
			const code = ref.charCodeAt(1) === 120 || ref.charCodeAt(1) === 88 ? parseInt(ref.slice(2), 16) : parseInt(ref.slice(1), 10);
			if (Number.isNaN(code)) return match;
			if (code < 0 || code > 1114111) return match;
			return String.fromCodePoint(code);
		}
		return ENTITY_MAP[ref] ?? match;
	});
}
function decodeOoxmlEscapes(text) {
	if (text.indexOf("_x") === -1) return text;
	return text.replace(/_x([0-9A-Fa-f]{4})_/g, (_match, hex) => {
		return String.fromCharCode(parseInt(hex, 16));
	});
}
function parseAttrs(raw) {
	const attrs = {};
	let i = 0;
	const len = raw.length;
	while (i < len) {
		while (i < len && isWhitespace(raw.charCodeAt(i))) i++;
		if (i >= len) break;
		const nameStart = i;
		while (i < len && raw.charCodeAt(i) !== 61 && !isWhitespace(raw.charCodeAt(i))) i++;
		const name = raw.slice(nameStart, i);
		if (!name) break;
		while (i < len && isWhitespace(raw.charCodeAt(i))) i++;
		if (i >= len || raw.charCodeAt(i) !== 61) {
			attrs[name] = "";
			continue;
		}
		i++;
		while (i < len && isWhitespace(raw.charCodeAt(i))) i++;
		if (i >= len) break;
		const quote = raw.charCodeAt(i);
		if (quote === 34 || quote === 39) {
			i++;
			const valStart = i;
			while (i < len && raw.charCodeAt(i) !== quote) i++;
			attrs[name] = decodeEntities(raw.slice(valStart, i));
			i++;
		} else {
			const valStart = i;
			while (i < len && !isWhitespace(raw.charCodeAt(i))) i++;
			attrs[name] = decodeEntities(raw.slice(valStart, i));
		}
	}
	return attrs;
}
function splitTagName(tag) {
	const colon = tag.indexOf(":");
	if (colon === -1) return {
		local: tag,
		prefix: ""
	};
	return {
		prefix: tag.slice(0, colon),
		local: tag.slice(colon + 1)
	};
}
function isWhitespace(code) {
	return code === 32 || code === 9 || code === 10 || code === 13;
}
function parseSax(xml, handlers) {
	const input = xml.charCodeAt(0) === 65279 ? xml.slice(1) : xml;
	const len = input.length;
	let i = 0;
	function error(msg) {
		let line = 1;
		let col = 1;
		for (let j = 0; j < i && j < len; j++) if (input.charCodeAt(j) === 10) {
			line++;
			col = 1;
		} else col++;
		throw new XmlError(`${msg} at line ${line}, column ${col}`);
	}
	while (i < len) {
		if (input.charCodeAt(i) === 60) {
			const next = i + 1 < len ? input.charCodeAt(i + 1) : 0;
			if (next === 33) {
				if (input.slice(i, i + 4) === "<!--") {
					const end = input.indexOf("-->", i + 4);
					if (end === -1) error("Unterminated comment");
					i = end + 3;
					continue;
				}
				if (input.slice(i, i + 9) === "<![CDATA[") {
					const end = input.indexOf("]]>", i + 9);
					if (end === -1) error("Unterminated CDATA section");
					const text = input.slice(i + 9, end);
					handlers.onCData?.(text);
					handlers.onText?.(text);
					i = end + 3;
					continue;
				}
				const end = input.indexOf(">", i + 2);
				if (end === -1) error("Unterminated declaration");
				i = end + 1;
				continue;
			}
			if (next === 63) {
				const end = input.indexOf("?>", i + 2);
				if (end === -1) error("Unterminated processing instruction");
				i = end + 2;
				continue;
			}
			if (next === 47) {
				const end = input.indexOf(">", i + 2);
				if (end === -1) error("Unterminated closing tag");
				const tag = input.slice(i + 2, end).trim();
				handlers.onCloseTag?.(tag);
				i = end + 1;
				continue;
			}
			let j = i + 1;
			let inQuote = 0;
			while (j < len) {
				const c = input.charCodeAt(j);
				if (inQuote) {
					if (c === inQuote) inQuote = 0;
				} else if (c === 34 || c === 39) inQuote = c;
				else if (c === 62) break;
				j++;
			}
			if (j >= len) error("Unterminated opening tag");
			const selfClosing = input.charCodeAt(j - 1) === 47;
			const tagContent = input.slice(i + 1, selfClosing ? j - 1 : j);
			let spaceIdx = 0;
			const tcLen = tagContent.length;
			while (spaceIdx < tcLen && !isWhitespace(tagContent.charCodeAt(spaceIdx))) spaceIdx++;
			const tag = tagContent.slice(0, spaceIdx);
			const attrStr = spaceIdx < tcLen ? tagContent.slice(spaceIdx + 1) : "";
			const attrs = attrStr ? parseAttrs(attrStr) : {};
			handlers.onOpenTag?.(tag, attrs);
			if (selfClosing) handlers.onCloseTag?.(tag);
			i = j + 1;
			continue;
		}
		const textStart = i;
		while (i < len && input.charCodeAt(i) !== 60) i++;
		const rawText = input.slice(textStart, i);
		if (rawText) {
			const decoded = decodeEntities(rawText);
			handlers.onText?.(decoded);
		}
	}
}
function parseXml(xml) {
	const root = {
		tag: "",
		local: "",
		prefix: "",
		attrs: {},
		children: []
	};
	const stack = [root];
	parseSax(xml, {
		onOpenTag(tag, attrs) {
			const { local, prefix } = splitTagName(tag);
			const el = {
				tag,
				local,
				prefix,
				attrs,
				children: []
			};
			stack[stack.length - 1].children.push(el);
			stack.push(el);
		},
		onCloseTag(tag) {
			if (stack.length <= 1) throw new XmlError("Unexpected closing tag: no matching open tag");
			const el = stack[stack.length - 1];
			if (el.tag !== tag) throw new XmlError(`Mismatched closing tag: expected </${el.tag}> but found </${tag}>`);
			stack.pop();
			if (el.children.length > 0) {
				const texts = [];
				for (const child of el.children) if (typeof child === "string") texts.push(child);
				if (texts.length > 0) el.text = texts.join("");
			}
		},
		onText(text) {
			stack[stack.length - 1].children.push(text);
		}
	});
	if (stack.length > 1) throw new XmlError(`Unexpected end of document: unclosed element <${stack[stack.length - 1].tag}>`);
	if (root.children.length === 0) throw new XmlError("Empty document: no root element found");
	for (const child of root.children) if (typeof child !== "string") return child;
	throw new XmlError("No root element found in document");
}
// node_modules/hucre/dist/xlsx/threaded-comments-reader.mjs
function parsePersons(xml) {
	const root = parseXml(xml);
	const persons = [];
	for (const child of childElements$7(root)) {
		if (child.local !== "person") continue;
		const id = child.attrs.id;
		const displayName = child.attrs.displayName;
		if (!id || displayName === void 0) continue;
		const entry = {
			id,
			displayName
		};
		if (child.attrs.userId) entry.userId = child.attrs.userId;
		if (child.attrs.providerId) entry.providerId = child.attrs.providerId;
		persons.push(entry);
	}
	return persons;
}
function parseThreadedComments(xml) {
	const root = parseXml(xml);
	const comments = [];
	for (const child of childElements$7(root)) {
		if (child.local !== "threadedComment") continue;
		const id = child.attrs.id;
		const personId = child.attrs.personId;
		if (!id || !personId) continue;
		const entry = {
			id,
			personId,
			text: readChildText$1(child, "text")
		};
		if (child.attrs.ref) entry.ref = child.attrs.ref;
		if (child.attrs.parentId) entry.parentId = child.attrs.parentId;
		if (child.attrs.dT) entry.date = child.attrs.dT;
		if (child.attrs.done === "1" || child.attrs.done === "true") entry.done = true;
		const mentionsEl = findChild$8(child, "mentions");
		if (mentionsEl) {
			const mentions = [];
			for (const m of childElements$7(mentionsEl)) {
				if (m.local !== "mention") continue;
				const mp = m.attrs.mentionpersonId;
				const mid = m.attrs.mentionId;
				if (!mp || !mid) continue;
				mentions.push({
					mentionPersonId: mp,
					mentionId: mid,
					startIndex: parseIntSafe$3(m.attrs.startIndex, 0),
					length: parseIntSafe$3(m.attrs.length, 0)
				});
			}
			if (mentions.length > 0) entry.mentions = mentions;
		}
		comments.push(entry);
	}
	return comments;
}
function childElements$7(el) {
	const out = [];
	for (const c of el.children) if (typeof c !== "string") out.push(c);
	return out;
}
function findChild$8(el, localName) {
	for (const c of el.children) if (typeof c !== "string" && c.local === localName) return c;
}
function readChildText$1(el, localName) {
	const child = findChild$8(el, localName);
	if (!child) return "";
	let text = "";
	for (const c of child.children) if (typeof c === "string") text += c;
	return text;
}
function parseIntSafe$3(s, fallback) {
	if (s === void 0) return fallback;
	const n = parseInt(s, 10);
	return Number.isNaN(n) ? fallback : n;
}
// node_modules/hucre/dist/xlsx/relationships.mjs
function parseRelationships(xml) {
	const doc = parseXml(xml);
	const rels = [];
	for (const child of doc.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "Relationship") {
			const id = child.attrs["Id"] ?? "";
			const type = child.attrs["Type"] ?? "";
			const target = child.attrs["Target"] ?? "";
			const targetMode = child.attrs["TargetMode"];
			if (id && type && target) {
				const rel = {
					id,
					type,
					target
				};
				if (targetMode) rel.targetMode = targetMode;
				rels.push(rel);
			}
		}
	}
	return rels;
}
// node_modules/hucre/dist/xlsx/external-link-reader.mjs
const VALID_TYPES$1 = new Set([
	"n",
	"s",
	"b",
	"e",
	"str"
]);
function parseExternalLink(xml, relsXml) {
	const externalBook = findChild$7(parseXml(xml), "externalBook");
	let target = "";
	let targetMode;
	if (externalBook && relsXml) {
		const rels = parseRelationships(relsXml);
		const rId = externalBook.attrs["r:id"] ?? externalBook.attrs.id;
		const rel = rId ? rels.find((r) => r.id === rId) : void 0;
		if (rel) {
			target = rel.target;
			if (rel.targetMode === "External" || rel.targetMode === "Internal") targetMode = rel.targetMode;
		}
	}
	const sheetNames = parseSheetNames(externalBook);
	const sheetData = parseSheetDataSet(externalBook);
	const definedNames = parseDefinedNames(externalBook);
	const link = {
		target,
		sheetNames,
		sheetData
	};
	if (targetMode) link.targetMode = targetMode;
	if (definedNames && definedNames.length > 0) link.definedNames = definedNames;
	return link;
}
function parseSheetNames(externalBook) {
	const sheetNames = externalBook ? findChild$7(externalBook, "sheetNames") : void 0;
	if (!sheetNames) return [];
	const names = [];
	for (const child of childElements$6(sheetNames)) if (child.local === "sheetName") names.push(child.attrs.val ?? "");
	return names;
}
function parseSheetDataSet(externalBook) {
	const dataSet = externalBook ? findChild$7(externalBook, "sheetDataSet") : void 0;
	if (!dataSet) return [];
	const result = [];
	for (const sheetData of childElements$6(dataSet)) {
		if (sheetData.local !== "sheetData") continue;
		const sheetId = parseIntSafe$2(sheetData.attrs.sheetId, 0);
		const cells = [];
		for (const row of childElements$6(sheetData)) {
			if (row.local !== "row") continue;
			for (const cell of childElements$6(row)) {
				if (cell.local !== "cell") continue;
				const ref = cell.attrs.r ?? "";
				if (!ref) continue;
				const rawType = cell.attrs.t ?? "n";
				const type = VALID_TYPES$1.has(rawType) ? rawType : "n";
				const valueText = readChildText(cell, "v");
				cells.push({
					ref,
					type,
					value: coerceValue(type, valueText)
				});
			}
		}
		result.push({
			sheetId,
			cells
		});
	}
	return result;
}
function parseDefinedNames(externalBook) {
	const dn = externalBook ? findChild$7(externalBook, "definedNames") : void 0;
	if (!dn) return [];
	const result = [];
	for (const child of childElements$6(dn)) {
		if (child.local !== "definedName") continue;
		const entry = { name: child.attrs.name ?? "" };
		if (child.attrs.refersTo) entry.refersTo = child.attrs.refersTo;
		if (child.attrs.sheetId !== void 0) {
			const id = parseIntSafe$2(child.attrs.sheetId, NaN);
			if (!Number.isNaN(id)) entry.sheetId = id;
		}
		if (entry.name) result.push(entry);
	}
	return result;
}
function coerceValue(type, text) {
	switch (type) {
		case "n":
		case "s": {
			const n = Number(text);
			return Number.isFinite(n) ? n : 0;
		}
		case "b": return text === "1" || text === "true";
		case "e":
		case "str": return text;
	}
}
function findChild$7(el, localName) {
	for (const c of el.children) if (typeof c !== "string" && c.local === localName) return c;
}
function childElements$6(el) {
	const out = [];
	for (const c of el.children) if (typeof c !== "string") out.push(c);
	return out;
}
function readChildText(el, localName) {
	const child = findChild$7(el, localName);
	if (!child) return "";
	let text = "";
	for (const c of child.children) if (typeof c === "string") text += c;
	return text;
}
function parseIntSafe$2(s, fallback) {
	if (s === void 0) return fallback;
	const n = parseInt(s, 10);
	return Number.isNaN(n) ? fallback : n;
}
// node_modules/hucre/dist/xlsx/cell-images-reader.mjs
const REL_CELL_IMAGES = "http://www.wps.cn/officeDocument/2017/relationships/cellimage";
function parseCellImages(xml) {
	const root = parseXml(xml);
	const out = [];
	for (const child of childElements$5(root)) {
		if (child.local !== "cellImage") continue;
		const ref = parseCellImageEntry(child);
		if (ref) out.push(ref);
	}
	return out;
}
function assembleCellImages(refs, media) {
	const out = [];
	const seen = new Set();
	for (const ref of refs) {
		if (seen.has(ref.id)) continue;
		const m = media.get(ref.embedRId);
		if (!m) continue;
		const entry = {
			id: ref.id,
			data: m.data,
			type: m.type
		};
		if (ref.description) entry.description = ref.description;
		out.push(entry);
		seen.add(ref.id);
	}
	return out;
}
function parseCellImageEntry(el) {
	const pic = findChild$6(el, "pic");
	if (!pic) return void 0;
	const nvPicPr = findChild$6(pic, "nvPicPr");
	const cNvPr = nvPicPr ? findChild$6(nvPicPr, "cNvPr") : void 0;
	const id = cNvPr?.attrs.name;
	if (!id) return void 0;
	const blipFill = findChild$6(pic, "blipFill");
	const blip = blipFill ? findChild$6(blipFill, "blip") : void 0;
	const embedRId = blip?.attrs["r:embed"] ?? blip?.attrs.embed;
	if (!embedRId) return void 0;
	const ref = {
		id,
		embedRId
	};
	const description = cNvPr?.attrs.descr;
	if (description) ref.description = description;
	return ref;
}
function findChild$6(el, localName) {
	for (const c of el.children) if (typeof c !== "string" && c.local === localName) return c;
}
function childElements$5(el) {
	const out = [];
	for (const c of el.children) if (typeof c !== "string") out.push(c);
	return out;
}
// node_modules/hucre/dist/xlsx/pivot-reader.mjs
function parsePivotCacheDefinition(xml) {
	const root = parseXml(xml);
	const def = root.local === "pivotCacheDefinition" ? root : findChild$5(root, "pivotCacheDefinition");
	if (!def) return void 0;
	const cache = {
		cacheId: 0,
		fieldNames: []
	};
	const source = findChild$5(def, "cacheSource");
	if (source) {
		const t = source.attrs.type;
		if (t === "worksheet" || t === "external" || t === "consolidation" || t === "scenario") cache.sourceType = t;
		const worksheetSource = findChild$5(source, "worksheetSource");
		if (worksheetSource) {
			if (worksheetSource.attrs.ref) cache.sourceRef = worksheetSource.attrs.ref;
			else if (worksheetSource.attrs.name) cache.sourceRef = worksheetSource.attrs.name;
			if (worksheetSource.attrs.sheet) cache.sourceSheet = worksheetSource.attrs.sheet;
		}
	}
	const cacheFields = findChild$5(def, "cacheFields");
	if (cacheFields) for (const child of childElements$4(cacheFields)) {
		if (child.local !== "cacheField") continue;
		const name = child.attrs.name ?? "";
		cache.fieldNames.push(name);
	}
	return cache;
}
function parsePivotTable(xml) {
	const root = parseXml(xml);
	const def = root.local === "pivotTableDefinition" ? root : findChild$5(root, "pivotTableDefinition");
	if (!def) return void 0;
	const name = def.attrs.name;
	if (!name) return void 0;
	const cacheIdRaw = parseIntSafe$1(def.attrs.cacheId, NaN);
	const table = {
		name,
		cacheId: Number.isNaN(cacheIdRaw) ? 0 : cacheIdRaw,
		location: "",
		fields: []
	};
	const location = findChild$5(def, "location");
	if (location) {
		if (location.attrs.ref) table.location = location.attrs.ref;
		const fh = parseIntSafe$1(location.attrs.firstHeaderRow, NaN);
		if (!Number.isNaN(fh)) table.firstHeaderRow = fh;
		const fdr = parseIntSafe$1(location.attrs.firstDataRow, NaN);
		if (!Number.isNaN(fdr)) table.firstDataRow = fdr;
		const fdc = parseIntSafe$1(location.attrs.firstDataCol, NaN);
		if (!Number.isNaN(fdc)) table.firstDataCol = fdc;
		const rpc = parseIntSafe$1(location.attrs.rowPageCount, NaN);
		if (!Number.isNaN(rpc)) table.rowPageCount = rpc;
		const cpc = parseIntSafe$1(location.attrs.colPageCount, NaN);
		if (!Number.isNaN(cpc)) table.colPageCount = cpc;
	}
	const pivotFields = findChild$5(def, "pivotFields");
	const fieldDefs = [];
	if (pivotFields) for (const child of childElements$4(pivotFields)) {
		if (child.local !== "pivotField") continue;
		const axisAttr = child.attrs.axis;
		const dataFlag = child.attrs.dataField === "1" || child.attrs.dataField === "true";
		let axis = "hidden";
		if (axisAttr === "axisRow") axis = "row";
		else if (axisAttr === "axisCol") axis = "col";
		else if (axisAttr === "axisPage") axis = "page";
		else if (axisAttr === "axisValues" || dataFlag) axis = "data";
		fieldDefs.push({
			axis,
			raw: child
		});
	}
	const dataFields = findChild$5(def, "dataFields");
	const dataFieldOverrides = new Map();
	if (dataFields) for (const child of childElements$4(dataFields)) {
		if (child.local !== "dataField") continue;
		const fldRaw = parseIntSafe$1(child.attrs.fld, NaN);
		if (Number.isNaN(fldRaw)) continue;
		const entry = {};
		if (child.attrs.name) entry.name = child.attrs.name;
		const subtotal = mapAggregateFunction(child.attrs.subtotal);
		if (subtotal) entry.subtotal = subtotal;
		dataFieldOverrides.set(fldRaw, entry);
	}
	for (let i = 0; i < fieldDefs.length; i++) {
		const { axis } = fieldDefs[i];
		const f = {
			name: `field${i + 1}`,
			axis
		};
		if (axis === "data") {
			const ov = dataFieldOverrides.get(i);
			if (ov?.subtotal) f.function = ov.subtotal;
			else f.function = "sum";
			if (ov?.name) f.displayName = ov.name;
		}
		table.fields.push(f);
	}
	const styleInfo = findChild$5(def, "pivotTableStyleInfo");
	if (styleInfo?.attrs.name) table.styleName = styleInfo.attrs.name;
	if (def.attrs.dataCaption) table.dataCaption = def.attrs.dataCaption;
	return table;
}
function attachPivotCacheFields(table, cache) {
	for (let i = 0; i < table.fields.length; i++) {
		const cacheName = cache.fieldNames[i];
		if (cacheName) table.fields[i].name = cacheName;
	}
}
function mapAggregateFunction(s) {
	if (!s) return void 0;
	switch (s) {
		case "sum":
		case "count":
		case "average":
		case "max":
		case "min":
		case "product":
		case "countNums":
		case "stdDev":
		case "stdDevp":
		case "var":
		case "varp": return s;
		case "countA": return "count";
		default: return;
	}
}
function childElements$4(el) {
	const out = [];
	for (const c of el.children) if (typeof c !== "string") out.push(c);
	return out;
}
function findChild$5(el, localName) {
	for (const c of el.children) if (typeof c !== "string" && c.local === localName) return c;
}
function parseIntSafe$1(s, fallback) {
	if (s === void 0) return fallback;
	const n = parseInt(s, 10);
	return Number.isNaN(n) ? fallback : n;
}
// node_modules/hucre/dist/xlsx/slicer-reader.mjs
function parseSlicers(xml) {
	const root = parseXml(xml);
	const out = [];
	for (const child of childElements$3(root)) {
		if (child.local !== "slicer") continue;
		const name = child.attrs.name;
		const cache = child.attrs.cache;
		if (!name || !cache) continue;
		const slicer = {
			name,
			cache
		};
		if (child.attrs.caption) slicer.caption = child.attrs.caption;
		if (child.attrs.columnCount !== void 0) {
			const n = parseIntSafe(child.attrs.columnCount, NaN);
			if (!Number.isNaN(n)) slicer.columnCount = n;
		}
		if (child.attrs.style) slicer.style = child.attrs.style;
		if (child.attrs.sortOrder) slicer.sortOrder = child.attrs.sortOrder;
		if (child.attrs.rowHeight !== void 0) {
			const n = parseIntSafe(child.attrs.rowHeight, NaN);
			if (!Number.isNaN(n)) slicer.rowHeight = n;
		}
		out.push(slicer);
	}
	return out;
}
function parseSlicerCache(xml) {
	const root = parseXml(xml);
	const def = root.local === "slicerCacheDefinition" ? root : findChild$4(root, "slicerCacheDefinition");
	if (!def) return void 0;
	const name = def.attrs.name;
	if (!name) return void 0;
	const cache = { name };
	if (def.attrs.sourceName) cache.sourceName = def.attrs.sourceName;
	const pivotTables = parsePivotTables(def);
	if (pivotTables.length > 0) cache.pivotTables = pivotTables;
	const tableSource = parseTableSlicerCache(def);
	if (tableSource) cache.tableSource = tableSource;
	return cache;
}
function parseTimelines(xml) {
	const root = parseXml(xml);
	const out = [];
	for (const child of childElements$3(root)) {
		if (child.local !== "timeline") continue;
		const name = child.attrs.name;
		const cache = child.attrs.cache;
		if (!name || !cache) continue;
		const tl = {
			name,
			cache
		};
		if (child.attrs.caption) tl.caption = child.attrs.caption;
		if (child.attrs.style) tl.style = child.attrs.style;
		if (child.attrs.level) tl.level = child.attrs.level;
		if (child.attrs.showHeader !== void 0) tl.showHeader = parseBool(child.attrs.showHeader);
		if (child.attrs.showSelectionLabel !== void 0) tl.showSelectionLabel = parseBool(child.attrs.showSelectionLabel);
		if (child.attrs.showTimeLevel !== void 0) tl.showTimeLevel = parseBool(child.attrs.showTimeLevel);
		if (child.attrs.showHorizontalScrollbar !== void 0) tl.showHorizontalScrollbar = parseBool(child.attrs.showHorizontalScrollbar);
		out.push(tl);
	}
	return out;
}
function parseTimelineCache(xml) {
	const root = parseXml(xml);
	const def = root.local === "timelineCacheDefinition" ? root : findChild$4(root, "timelineCacheDefinition");
	if (!def) return void 0;
	const name = def.attrs.name;
	if (!name) return void 0;
	const cache = { name };
	if (def.attrs.sourceName) cache.sourceName = def.attrs.sourceName;
	const pivotTables = parsePivotTables(def);
	if (pivotTables.length > 0) cache.pivotTables = pivotTables;
	return cache;
}
function parsePivotTables(def) {
	const pivotTables = findChild$4(def, "pivotTables");
	if (!pivotTables) return [];
	const out = [];
	for (const child of childElements$3(pivotTables)) {
		if (child.local !== "pivotTable") continue;
		const name = child.attrs.name;
		if (!name) continue;
		const tabId = parseIntSafe(child.attrs.tabId, NaN);
		if (Number.isNaN(tabId)) continue;
		out.push({
			tabId,
			name
		});
	}
	return out;
}
function parseTableSlicerCache(def) {
	const extLst = findChild$4(def, "extLst");
	if (!extLst) return void 0;
	for (const ext of childElements$3(extLst)) {
		if (ext.local !== "ext") continue;
		const tableSlicer = findChild$4(ext, "tableSlicerCache");
		if (!tableSlicer) continue;
		const name = tableSlicer.attrs.name ?? tableSlicer.attrs.tableId;
		if (!name) continue;
		const src = { name };
		if (tableSlicer.attrs.column) src.column = tableSlicer.attrs.column;
		return src;
	}
}
function findChild$4(el, localName) {
	for (const c of el.children) if (typeof c !== "string" && c.local === localName) return c;
}
function childElements$3(el) {
	const out = [];
	for (const c of el.children) if (typeof c !== "string") out.push(c);
	return out;
}
function parseIntSafe(s, fallback) {
	if (s === void 0) return fallback;
	const n = parseInt(s, 10);
	return Number.isNaN(n) ? fallback : n;
}
function parseBool(s) {
	return s === "1" || s === "true";
}
// node_modules/hucre/dist/xlsx/chart/shape.mjs
function findChild$3(el, localName) {
	for (const c of el.children) if (typeof c !== "string" && c.local === localName) return c;
}
const STROKE_WIDTH_MIN_PT = .25;
const STROKE_WIDTH_MAX_PT = 13.5;
const EMU_PER_PT = 12700;
const VALID_DASH_STYLES = new Set([
	"solid",
	"dot",
	"dash",
	"lgDash",
	"dashDot",
	"lgDashDot",
	"lgDashDotDot",
	"sysDash",
	"sysDot",
	"sysDashDot",
	"sysDashDotDot"
]);
const VALID_BORDER_DASHES = new Set([
	"solid",
	"dash",
	"dashDot",
	"dot",
	"lgDash",
	"lgDashDot",
	"lgDashDotDot",
	"sysDash",
	"sysDashDot",
	"sysDashDotDot",
	"sysDot"
]);
const VALID_LINE_CAPS = new Set([
	"rnd",
	"sq",
	"flat"
]);
const VALID_LINE_COMPOUNDS = new Set([
	"sng",
	"dbl",
	"thickThin",
	"thinThick",
	"tri"
]);
function parseBorderCapFromSpPr(parent) {
	const spPr = findChild$3(parent, "spPr");
	if (!spPr) return void 0;
	const ln = findChild$3(spPr, "ln");
	if (!ln) return void 0;
	const raw = ln.attrs.cap;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (!VALID_LINE_CAPS.has(trimmed)) return void 0;
	if (trimmed === "flat") return void 0;
	return trimmed;
}
function parseBorderCompoundFromSpPr(parent) {
	const spPr = findChild$3(parent, "spPr");
	if (!spPr) return void 0;
	const ln = findChild$3(spPr, "ln");
	if (!ln) return void 0;
	const raw = ln.attrs.cmpd;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (!VALID_LINE_COMPOUNDS.has(trimmed)) return void 0;
	if (trimmed === "sng") return void 0;
	return trimmed;
}
const VALID_THEME_COLOR_NAMES = new Set([
	"bg1",
	"tx1",
	"bg2",
	"tx2",
	"accent1",
	"accent2",
	"accent3",
	"accent4",
	"accent5",
	"accent6",
	"hlink",
	"folHlink",
	"phClr",
	"dk1",
	"lt1",
	"dk2",
	"lt2"
]);
const POSITIVE_PERCENT_MIN = 0;
const POSITIVE_PERCENT_MAX = 1e5;
const FIXED_PERCENT_MIN = -1e5;
const FIXED_PERCENT_MAX = 1e5;
function parseSchemeClrMod(schemeClr, localName, min, max) {
	const child = findChild$3(schemeClr, localName);
	if (!child) return void 0;
	const raw = child.attrs.val;
	if (typeof raw !== "string") return void 0;
	const n = Number.parseInt(raw.trim(), 10);
	if (!Number.isFinite(n)) return void 0;
	if (n < min || n > max) return void 0;
	return n;
}
function parseSchemeClr(schemeClr) {
	const raw = schemeClr.attrs.val;
	if (typeof raw !== "string") return void 0;
	const name = raw.trim();
	if (!VALID_THEME_COLOR_NAMES.has(name)) return void 0;
	const out = { theme: name };
	const lumMod = parseSchemeClrMod(schemeClr, "lumMod", POSITIVE_PERCENT_MIN, POSITIVE_PERCENT_MAX);
	if (lumMod !== void 0) out.lumMod = lumMod;
	const lumOff = parseSchemeClrMod(schemeClr, "lumOff", POSITIVE_PERCENT_MIN, POSITIVE_PERCENT_MAX);
	if (lumOff !== void 0) out.lumOff = lumOff;
	const tint = parseSchemeClrMod(schemeClr, "tint", FIXED_PERCENT_MIN, FIXED_PERCENT_MAX);
	if (tint !== void 0) out.tint = tint;
	const shade = parseSchemeClrMod(schemeClr, "shade", FIXED_PERCENT_MIN, FIXED_PERCENT_MAX);
	if (shade !== void 0) out.shade = shade;
	const alpha = parseSchemeClrMod(schemeClr, "alpha", POSITIVE_PERCENT_MIN, POSITIVE_PERCENT_MAX);
	if (alpha !== void 0) out.alpha = alpha;
	return out;
}
function normalizeRgbHex(raw) {
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const hex = trimmed.startsWith("#") ? trimmed.slice(1) : trimmed;
	if (hex.length !== 6) return void 0;
	if (!/^[0-9a-fA-F]{6}$/.test(hex)) return void 0;
	return hex.toUpperCase();
}
function parseSpPrFill(parent) {
	const spPr = findChild$3(parent, "spPr");
	if (!spPr) return void 0;
	const solidFill = findChild$3(spPr, "solidFill");
	if (!solidFill) return void 0;
	const srgbClr = findChild$3(solidFill, "srgbClr");
	if (srgbClr) return normalizeRgbHex(srgbClr.attrs.val);
	const schemeClr = findChild$3(solidFill, "schemeClr");
	if (schemeClr) return parseSchemeClr(schemeClr);
}
function parseSpPrBorderColor(parent) {
	const spPr = findChild$3(parent, "spPr");
	if (!spPr) return void 0;
	const ln = findChild$3(spPr, "ln");
	if (!ln) return void 0;
	const solidFill = findChild$3(ln, "solidFill");
	if (!solidFill) return void 0;
	const srgbClr = findChild$3(solidFill, "srgbClr");
	if (srgbClr) return normalizeRgbHex(srgbClr.attrs.val);
	const schemeClr = findChild$3(solidFill, "schemeClr");
	if (schemeClr) return parseSchemeClr(schemeClr);
}
function parseBorderWidthFromSpPr(parent) {
	const spPr = findChild$3(parent, "spPr");
	if (!spPr) return void 0;
	const ln = findChild$3(spPr, "ln");
	if (!ln) return void 0;
	const wAttr = ln.attrs.w;
	if (typeof wAttr !== "string") return void 0;
	const emu = Number.parseFloat(wAttr);
	if (!Number.isFinite(emu) || emu <= 0) return void 0;
	const pt = Math.round(emu / EMU_PER_PT * 4) / 4;
	if (pt < .25) return STROKE_WIDTH_MIN_PT;
	if (pt > 13.5) return STROKE_WIDTH_MAX_PT;
	return pt;
}
function parseBorderDashFromSpPr(parent) {
	const spPr = findChild$3(parent, "spPr");
	if (!spPr) return void 0;
	const ln = findChild$3(spPr, "ln");
	if (!ln) return void 0;
	const prstDash = findChild$3(ln, "prstDash");
	if (!prstDash) return void 0;
	const raw = prstDash.attrs.val;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (!VALID_BORDER_DASHES.has(trimmed)) return void 0;
	if (trimmed === "solid") return void 0;
	return trimmed;
}
// node_modules/hucre/dist/xlsx/chart/util.mjs
function findChild$2(el, localName) {
	for (const c of el.children) if (typeof c !== "string" && c.local === localName) return c;
}
function childElements$2(el) {
	const out = [];
	for (const c of el.children) if (typeof c !== "string") out.push(c);
	return out;
}
function collectTextRuns(el, out) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		if (child.local === "t") out.push(elementText(child));
		else collectTextRuns(child, out);
	}
}
function elementText(el) {
	let buf = "";
	for (const child of el.children) if (typeof child === "string") buf += child;
	else buf += elementText(child);
	return buf;
}
function parseBoolAttr(value) {
	if (typeof value !== "string") return void 0;
	const v = value.trim().toLowerCase();
	if (v === "1" || v === "true") return true;
	if (v === "0" || v === "false") return false;
}
function readBoolAttr(el) {
	const v = el.attrs.val;
	if (typeof v !== "string") return void 0;
	return v === "1" || v.toLowerCase() === "true";
}
function readBoolVal(raw) {
	if (raw === void 0) return void 0;
	if (raw === "1" || raw === "true") return true;
	if (raw === "0" || raw === "false") return false;
}
function formulaText(wrapper) {
	if (!wrapper) return void 0;
	const numRef = findChild$2(wrapper, "numRef") ?? findChild$2(wrapper, "strRef");
	if (numRef) {
		const f = findChild$2(numRef, "f");
		if (f) {
			const text = elementText(f).trim();
			if (text.length > 0) return text;
		}
	}
	const direct = findChild$2(wrapper, "f");
	if (direct) {
		const text = elementText(direct).trim();
		if (text.length > 0) return text;
	}
}
function parseNumericChildVal(parent, localName) {
	const child = findChild$2(parent, localName);
	if (!child) return void 0;
	const raw = child.attrs.val;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const value = Number(trimmed);
	return Number.isFinite(value) ? value : void 0;
}
// node_modules/hucre/dist/xlsx/chart/walls.mjs
function parseView3D(chartEl) {
	const el = findChild$2(chartEl, "view3D");
	if (!el) return void 0;
	const out = {};
	const rotX = parseView3DInt(el, "rotX", -90, 90);
	if (rotX !== void 0) out.rotX = rotX;
	const hPercent = parseView3DInt(el, "hPercent", 5, 500);
	if (hPercent !== void 0) out.hPercent = hPercent;
	const rotY = parseView3DInt(el, "rotY", 0, 360);
	if (rotY !== void 0) out.rotY = rotY;
	const depthPercent = parseView3DInt(el, "depthPercent", 20, 2e3);
	if (depthPercent !== void 0) out.depthPercent = depthPercent;
	const rAngAx = parseView3DBoolean(el, "rAngAx");
	if (rAngAx !== void 0) out.rAngAx = rAngAx;
	const perspective = parseView3DInt(el, "perspective", 0, 240);
	if (perspective !== void 0) out.perspective = perspective;
	return out;
}
function parseView3DInt(view3D, local, min, max) {
	const el = findChild$2(view3D, local);
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	if (!/^-?\d+$/.test(raw)) return void 0;
	const n = Number(raw);
	if (!Number.isInteger(n)) return void 0;
	if (n < min || n > max) return void 0;
	return n;
}
function parseView3DBoolean(view3D, local) {
	const el = findChild$2(view3D, local);
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return false;
		default: return;
	}
}
function parseFloorThickness(chartEl) {
	const floor = findChild$2(chartEl, "floor");
	if (!floor) return void 0;
	const thickness = findChild$2(floor, "thickness");
	if (!thickness) return void 0;
	const raw = thickness.attrs.val;
	if (typeof raw !== "string") return void 0;
	if (!/^\d+$/.test(raw)) return void 0;
	const n = Number(raw);
	if (!Number.isInteger(n)) return void 0;
	if (n === 0) return void 0;
	if (n > 100) return void 0;
	return n;
}
function parseSideWallThickness(chartEl) {
	const sideWall = findChild$2(chartEl, "sideWall");
	if (!sideWall) return void 0;
	const thickness = findChild$2(sideWall, "thickness");
	if (!thickness) return void 0;
	const raw = thickness.attrs.val;
	if (typeof raw !== "string") return void 0;
	if (!/^\d+$/.test(raw)) return void 0;
	const n = Number(raw);
	if (!Number.isInteger(n)) return void 0;
	if (n === 0) return void 0;
	if (n > 100) return void 0;
	return n;
}
function parseBackWallThickness(chartEl) {
	const backWall = findChild$2(chartEl, "backWall");
	if (!backWall) return void 0;
	const thickness = findChild$2(backWall, "thickness");
	if (!thickness) return void 0;
	const raw = thickness.attrs.val;
	if (typeof raw !== "string") return void 0;
	if (!/^\d+$/.test(raw)) return void 0;
	const n = Number(raw);
	if (!Number.isInteger(n)) return void 0;
	if (n === 0) return void 0;
	if (n > 100) return void 0;
	return n;
}
// node_modules/hucre/dist/xlsx/chart/layout.mjs
function readLayoutCoordinate(el) {
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number(trimmed);
	if (!Number.isFinite(parsed)) return void 0;
	if (parsed < 0 || parsed > 1) return void 0;
	return parsed;
}
function parseManualLayout(parent) {
	const layout = findChild$2(parent, "layout");
	if (!layout) return void 0;
	const manual = findChild$2(layout, "manualLayout");
	if (!manual) return void 0;
	const x = readLayoutCoordinate(findChild$2(manual, "x"));
	const y = readLayoutCoordinate(findChild$2(manual, "y"));
	const w = readLayoutCoordinate(findChild$2(manual, "w"));
	const h = readLayoutCoordinate(findChild$2(manual, "h"));
	if (x === void 0 && y === void 0 && w === void 0 && h === void 0) return;
	const out = {};
	if (x !== void 0) out.x = x;
	if (y !== void 0) out.y = y;
	if (w !== void 0) out.w = w;
	if (h !== void 0) out.h = h;
	return out;
}
// node_modules/hucre/dist/xlsx/chart/text.mjs
const TXPR_ROT_PER_DEGREE = 6e4;
// node_modules/hucre/dist/xlsx/chart/title.mjs
const TITLE_ROT_PER_DEGREE = TXPR_ROT_PER_DEGREE;
const TITLE_ROTATION_MIN_DEG = -90;
const TITLE_ROTATION_MAX_DEG = 90;
const TITLE_FONT_SZ_PER_POINT$4 = 100;
const TITLE_FONT_SIZE_MIN_PT$4 = 1;
const TITLE_FONT_SIZE_MAX_PT$4 = 400;
function parseTitleLayout(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	return parseManualLayout(title);
}
function parseTitleOverlay(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	const overlay = findChild$2(title, "overlay");
	if (!overlay) return void 0;
	const raw = overlay.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return;
		default: return;
	}
}
function parseTitleRotation(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const bodyPr = findChild$2(rich, "bodyPr");
	if (!bodyPr) return void 0;
	const raw = bodyPr.attrs.rot;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	const degrees = Math.round(parsed / TITLE_ROT_PER_DEGREE);
	if (degrees === 0) return void 0;
	if (degrees < TITLE_ROTATION_MIN_DEG) return TITLE_ROTATION_MIN_DEG;
	if (degrees > TITLE_ROTATION_MAX_DEG) return TITLE_ROTATION_MAX_DEG;
	return degrees;
}
function parseTitleFontSize(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.sz;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	const points = Math.round(parsed / TITLE_FONT_SZ_PER_POINT$4 * 2) / 2;
	if (points < TITLE_FONT_SIZE_MIN_PT$4 || points > TITLE_FONT_SIZE_MAX_PT$4) return void 0;
	return points;
}
function parseTitleBold(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (parseBoolAttr(defRPr.attrs.b) === true) return true;
}
function parseTitleItalic(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (parseBoolAttr(defRPr.attrs.i) === true) return true;
}
function parseTitleColor(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const solidFill = findChild$2(defRPr, "solidFill");
	if (!solidFill) return void 0;
	const srgbClr = findChild$2(solidFill, "srgbClr");
	if (srgbClr) return normalizeRgbHex(srgbClr.attrs.val);
	const schemeClr = findChild$2(solidFill, "schemeClr");
	if (schemeClr) return parseSchemeClr(schemeClr);
}
function parseTitleFillColor(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	return parseSpPrFill(title);
}
function parseTitleBorderColor(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	return parseSpPrBorderColor(title);
}
function parseTitleBorderWidth(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	return parseBorderWidthFromSpPr(title);
}
function parseTitleBorderDash(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	return parseBorderDashFromSpPr(title);
}
function parseTitleBorderCap(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	return parseBorderCapFromSpPr(title);
}
function parseTitleBorderCompound(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	return parseBorderCompoundFromSpPr(title);
}
function parseTitleStrike(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.strike === "sngStrike") return true;
}
function parseTitleUnderline(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.u === "sng") return true;
}
function parseTitleFontFamily(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const latin = findChild$2(defRPr, "latin");
	if (!latin) return void 0;
	const raw = latin.attrs.typeface;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	return trimmed;
}
function parseTitle(chartEl) {
	const title = findChild$2(chartEl, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (rich) {
		const parts = [];
		collectTextRuns(rich, parts);
		const joined = parts.join("").trim();
		return joined.length > 0 ? joined : void 0;
	}
	const strRef = findChild$2(tx, "strRef");
	if (strRef) {
		const cache = findChild$2(strRef, "strCache");
		if (cache) for (const pt of childElements$2(cache)) {
			if (pt.local !== "pt") continue;
			const v = findChild$2(pt, "v");
			if (v) {
				const text = elementText(v).trim();
				if (text.length > 0) return text;
			}
		}
	}
}
// node_modules/hucre/dist/xlsx/chart/legend.mjs
const TITLE_FONT_SZ_PER_POINT$3 = 100;
const TITLE_FONT_SIZE_MIN_PT$3 = 1;
const TITLE_FONT_SIZE_MAX_PT$3 = 400;
function parseLegend(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	const del = findChild$2(legend, "delete");
	if (del && readBoolVal(del.attrs.val) === true) return false;
	const pos = findChild$2(legend, "legendPos");
	if (!pos) return "right";
	const val = pos.attrs.val;
	if (typeof val !== "string") return "right";
	switch (val) {
		case "t": return "top";
		case "b": return "bottom";
		case "l": return "left";
		case "r": return "right";
		case "tr": return "topRight";
		default: return;
	}
}
function parseLegendOverlay(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	const overlay = findChild$2(legend, "overlay");
	if (!overlay) return void 0;
	const raw = overlay.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return;
		default: return;
	}
}
function parseLegendEntries(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	const seen = new Set();
	const out = [];
	for (const child of childElements$2(legend)) {
		if (child.local !== "legendEntry") continue;
		const idxEl = findChild$2(child, "idx");
		if (!idxEl) continue;
		const raw = idxEl.attrs.val;
		if (typeof raw !== "string") continue;
		const idx = Number.parseInt(raw, 10);
		if (!Number.isFinite(idx) || idx < 0) continue;
		if (seen.has(idx)) continue;
		seen.add(idx);
		const deleteEl = findChild$2(child, "delete");
		const entry = {
			idx,
			delete: deleteEl !== void 0 ? readBoolVal(deleteEl.attrs.val) === true : false
		};
		const txPr = findChild$2(child, "txPr");
		if (txPr) {
			const p = findChild$2(txPr, "p");
			if (p) {
				const pPr = findChild$2(p, "pPr");
				if (pPr) {
					const defRPr = findChild$2(pPr, "defRPr");
					if (defRPr) {
						const sz = defRPr.attrs.sz;
						if (typeof sz === "string") {
							const trimmed = sz.trim();
							if (trimmed.length > 0) {
								const parsed = Number.parseInt(trimmed, 10);
								if (Number.isFinite(parsed)) {
									const points = Math.round(parsed / TITLE_FONT_SZ_PER_POINT$3 * 2) / 2;
									if (points >= TITLE_FONT_SIZE_MIN_PT$3 && points <= TITLE_FONT_SIZE_MAX_PT$3) entry.fontSize = points;
								}
							}
						}
						const b = defRPr.attrs.b;
						if (typeof b === "string") {
							if (readBoolVal(b) === true) entry.bold = true;
						}
						const i = defRPr.attrs.i;
						if (typeof i === "string") {
							if (readBoolVal(i) === true) entry.italic = true;
						}
						const u = defRPr.attrs.u;
						if (typeof u === "string" && u === "sng") entry.underline = true;
						const strike = defRPr.attrs.strike;
						if (typeof strike === "string" && strike === "sngStrike") entry.strikethrough = true;
						const solidFill = findChild$2(defRPr, "solidFill");
						if (solidFill) {
							const srgb = findChild$2(solidFill, "srgbClr");
							if (srgb) {
								const v = srgb.attrs.val;
								if (typeof v === "string") {
									const hex = v.replace(/^#/, "").toUpperCase();
									if (/^[0-9A-F]{6}$/.test(hex)) entry.color = hex;
								}
							}
						}
						const latin = findChild$2(defRPr, "latin");
						if (latin) {
							const tf = latin.attrs.typeface;
							if (typeof tf === "string") {
								const trimmed = tf.trim();
								if (trimmed.length > 0) entry.fontFamily = trimmed;
							}
						}
					}
				}
			}
		}
		out.push(entry);
	}
	return out.length > 0 ? out : void 0;
}
function parseLegendFontSize(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	const txPr = findChild$2(legend, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.sz;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	const points = Math.round(parsed / TITLE_FONT_SZ_PER_POINT$3 * 2) / 2;
	if (points < TITLE_FONT_SIZE_MIN_PT$3 || points > TITLE_FONT_SIZE_MAX_PT$3) return void 0;
	return points;
}
function parseLegendBold(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	const txPr = findChild$2(legend, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.b;
	if (raw === "1" || raw === "true") return true;
}
function parseLegendItalic(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	const txPr = findChild$2(legend, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.i;
	if (raw === "1" || raw === "true") return true;
}
function parseLegendUnderline(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	const txPr = findChild$2(legend, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.u === "sng") return true;
}
function parseLegendStrikethrough(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	const txPr = findChild$2(legend, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.strike === "sngStrike") return true;
}
function parseLegendFontColor(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	const txPr = findChild$2(legend, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const solidFill = findChild$2(defRPr, "solidFill");
	if (!solidFill) return void 0;
	const srgbClr = findChild$2(solidFill, "srgbClr");
	if (srgbClr) return normalizeRgbHex(srgbClr.attrs.val);
	const schemeClr = findChild$2(solidFill, "schemeClr");
	if (schemeClr) return parseSchemeClr(schemeClr);
}
function parseLegendFontFamily(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	const txPr = findChild$2(legend, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const latin = findChild$2(defRPr, "latin");
	if (!latin) return void 0;
	const raw = latin.attrs.typeface;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	return trimmed;
}
function parseLegendLayout(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	return parseManualLayout(legend);
}
function parseLegendFillColor(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	return parseSpPrFill(legend);
}
function parseLegendBorderColor(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	return parseSpPrBorderColor(legend);
}
function parseLegendBorderWidth(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	return parseBorderWidthFromSpPr(legend);
}
function parseLegendBorderDash(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	return parseBorderDashFromSpPr(legend);
}
function parseLegendBorderCap(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	return parseBorderCapFromSpPr(legend);
}
function parseLegendBorderCompound(chartEl) {
	const legend = findChild$2(chartEl, "legend");
	if (!legend) return void 0;
	return parseBorderCompoundFromSpPr(legend);
}
// node_modules/hucre/dist/xlsx/chart/dataTable.mjs
const TITLE_FONT_SZ_PER_POINT$2 = 100;
const TITLE_FONT_SIZE_MIN_PT$2 = 1;
const TITLE_FONT_SIZE_MAX_PT$2 = 400;
function parseDataTable(plotArea) {
	const el = findChild$2(plotArea, "dTable");
	if (!el) return void 0;
	const out = {};
	const showHorzBorder = parseDataTableFlag(el, "showHorzBorder");
	if (showHorzBorder !== void 0) out.showHorzBorder = showHorzBorder;
	const showVertBorder = parseDataTableFlag(el, "showVertBorder");
	if (showVertBorder !== void 0) out.showVertBorder = showVertBorder;
	const showOutline = parseDataTableFlag(el, "showOutline");
	if (showOutline !== void 0) out.showOutline = showOutline;
	const showKeys = parseDataTableFlag(el, "showKeys");
	if (showKeys !== void 0) out.showKeys = showKeys;
	const fontSize = parseDataTableFontSize(el);
	if (fontSize !== void 0) out.fontSize = fontSize;
	const fontColor = parseDataTableFontColor(el);
	if (fontColor !== void 0) out.fontColor = fontColor;
	const bold = parseDataTableBold(el);
	if (bold !== void 0) out.bold = bold;
	const italic = parseDataTableItalic(el);
	if (italic !== void 0) out.italic = italic;
	const underline = parseDataTableUnderline(el);
	if (underline !== void 0) out.underline = underline;
	const strikethrough = parseDataTableStrikethrough(el);
	if (strikethrough !== void 0) out.strikethrough = strikethrough;
	const fontFamily = parseDataTableFontFamily(el);
	if (fontFamily !== void 0) out.fontFamily = fontFamily;
	const fillColor = parseDataTableFillColor(el);
	if (fillColor !== void 0) out.fillColor = fillColor;
	const borderColor = parseDataTableBorderColor(el);
	if (borderColor !== void 0) out.borderColor = borderColor;
	const borderWidth = parseBorderWidthFromSpPr(el);
	if (borderWidth !== void 0) out.borderWidth = borderWidth;
	const borderDash = parseBorderDashFromSpPr(el);
	if (borderDash !== void 0) out.borderDash = borderDash;
	const borderCap = parseBorderCapFromSpPr(el);
	if (borderCap !== void 0) out.borderCap = borderCap;
	const borderCompound = parseBorderCompoundFromSpPr(el);
	if (borderCompound !== void 0) out.borderCompound = borderCompound;
	return out;
}
function parseDataTableBold(dTable) {
	const txPr = findChild$2(dTable, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.b;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return false;
		default: return;
	}
}
function parseDataTableItalic(dTable) {
	const txPr = findChild$2(dTable, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.i;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return false;
		default: return;
	}
}
function parseDataTableUnderline(dTable) {
	const txPr = findChild$2(dTable, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.u;
	if (raw === "sng") return true;
	if (raw === "none") return false;
}
function parseDataTableStrikethrough(dTable) {
	const txPr = findChild$2(dTable, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.strike === "sngStrike") return true;
}
function parseDataTableFontFamily(dTable) {
	const txPr = findChild$2(dTable, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const latin = findChild$2(defRPr, "latin");
	if (!latin) return void 0;
	const raw = latin.attrs.typeface;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	return trimmed;
}
function parseDataTableFillColor(dTable) {
	return parseSpPrFill(dTable);
}
function parseDataTableBorderColor(dTable) {
	return parseSpPrBorderColor(dTable);
}
function parseDataTableFontColor(dTable) {
	const txPr = findChild$2(dTable, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const solidFill = findChild$2(defRPr, "solidFill");
	if (!solidFill) return void 0;
	const srgbClr = findChild$2(solidFill, "srgbClr");
	if (srgbClr) return normalizeRgbHex(srgbClr.attrs.val);
	const schemeClr = findChild$2(solidFill, "schemeClr");
	if (schemeClr) return parseSchemeClr(schemeClr);
}
function parseDataTableFontSize(dTable) {
	const txPr = findChild$2(dTable, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.sz;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	const points = Math.round(parsed / TITLE_FONT_SZ_PER_POINT$2 * 2) / 2;
	if (points < TITLE_FONT_SIZE_MIN_PT$2 || points > TITLE_FONT_SIZE_MAX_PT$2) return void 0;
	return points;
}
function parseDataTableFlag(dTable, local) {
	const el = findChild$2(dTable, local);
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return false;
		default: return;
	}
}
// node_modules/hucre/dist/xlsx/chart/dataLabels.mjs
const TITLE_FONT_SZ_PER_POINT$1 = 100;
const TITLE_FONT_SIZE_MIN_PT$1 = 1;
const TITLE_FONT_SIZE_MAX_PT$1 = 400;
const VALID_DLBL_POSITIONS = new Set([
	"t",
	"b",
	"l",
	"r",
	"ctr",
	"inEnd",
	"inBase",
	"outEnd",
	"bestFit"
]);
function parseDataLabels(el) {
	const deleteEl = findChild$2(el, "delete");
	if (deleteEl && readBoolAttr(deleteEl) === true) return void 0;
	const out = {};
	const pos = findChild$2(el, "dLblPos");
	if (pos) {
		const val = pos.attrs.val;
		if (typeof val === "string" && VALID_DLBL_POSITIONS.has(val)) out.position = val;
	}
	const showLeg = findChild$2(el, "showLegendKey");
	if (showLeg && readBoolAttr(showLeg) === true) out.showLegendKey = true;
	const showVal = findChild$2(el, "showVal");
	if (showVal && readBoolAttr(showVal) === true) out.showValue = true;
	const showCat = findChild$2(el, "showCatName");
	if (showCat && readBoolAttr(showCat) === true) out.showCategoryName = true;
	const showSer = findChild$2(el, "showSerName");
	if (showSer && readBoolAttr(showSer) === true) out.showSeriesName = true;
	const showPct = findChild$2(el, "showPercent");
	if (showPct && readBoolAttr(showPct) === true) out.showPercent = true;
	const sep = findChild$2(el, "separator");
	if (sep) {
		const text = elementText(sep);
		if (text.length > 0) out.separator = text;
	}
	const numFmt = parseDataLabelsNumberFormat(el);
	if (numFmt) out.numberFormat = numFmt;
	const showLeader = findChild$2(el, "showLeaderLines");
	if (showLeader) {
		const v = showLeader.attrs.val;
		if (typeof v === "string" && (v === "0" || v.toLowerCase() === "false")) out.showLeaderLines = false;
	}
	const fontSize = parseDataLabelsFontSize(el);
	if (fontSize !== void 0) out.fontSize = fontSize;
	const fontColor = parseDataLabelsFontColor(el);
	if (fontColor !== void 0) out.fontColor = fontColor;
	const bold = parseDataLabelsBold(el);
	if (bold !== void 0) out.bold = bold;
	const italic = parseDataLabelsItalic(el);
	if (italic !== void 0) out.italic = italic;
	const underline = parseDataLabelsUnderline(el);
	if (underline !== void 0) out.underline = underline;
	const strikethrough = parseDataLabelsStrikethrough(el);
	if (strikethrough !== void 0) out.strikethrough = strikethrough;
	const fontFamily = parseDataLabelsFontFamily(el);
	if (fontFamily !== void 0) out.fontFamily = fontFamily;
	const fillColor = parseDataLabelsFillColor(el);
	if (fillColor !== void 0) out.fillColor = fillColor;
	const borderColor = parseDataLabelsBorderColor(el);
	if (borderColor !== void 0) out.borderColor = borderColor;
	const borderWidth = parseBorderWidthFromSpPr(el);
	if (borderWidth !== void 0) out.borderWidth = borderWidth;
	const borderDash = parseBorderDashFromSpPr(el);
	if (borderDash !== void 0) out.borderDash = borderDash;
	const borderCap = parseBorderCapFromSpPr(el);
	if (borderCap !== void 0) out.borderCap = borderCap;
	const borderCompound = parseBorderCompoundFromSpPr(el);
	if (borderCompound !== void 0) out.borderCompound = borderCompound;
	if (out.position === void 0 && !out.showValue && !out.showCategoryName && !out.showSeriesName && !out.showPercent && !out.showLegendKey && out.separator === void 0 && out.numberFormat === void 0 && out.showLeaderLines === void 0 && out.fontSize === void 0 && out.fontColor === void 0 && out.bold === void 0 && out.italic === void 0 && out.underline === void 0 && out.strikethrough === void 0 && out.fontFamily === void 0 && out.fillColor === void 0 && out.borderColor === void 0 && out.borderWidth === void 0 && out.borderDash === void 0 && out.borderCap === void 0 && out.borderCompound === void 0) return;
	return out;
}
function parseDataLabelsFontSize(dLbls) {
	const txPr = findChild$2(dLbls, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.sz;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	const points = Math.round(parsed / TITLE_FONT_SZ_PER_POINT$1 * 2) / 2;
	if (points < TITLE_FONT_SIZE_MIN_PT$1 || points > TITLE_FONT_SIZE_MAX_PT$1) return void 0;
	return points;
}
function parseDataLabelsFontColor(dLbls) {
	const txPr = findChild$2(dLbls, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const solidFill = findChild$2(defRPr, "solidFill");
	if (!solidFill) return void 0;
	const srgbClr = findChild$2(solidFill, "srgbClr");
	if (srgbClr) return normalizeRgbHex(srgbClr.attrs.val);
	const schemeClr = findChild$2(solidFill, "schemeClr");
	if (schemeClr) return parseSchemeClr(schemeClr);
}
function parseDataLabelsBold(dLbls) {
	const txPr = findChild$2(dLbls, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.b;
	if (raw === "1" || raw === "true") return true;
}
function parseDataLabelsItalic(dLbls) {
	const txPr = findChild$2(dLbls, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.i;
	if (raw === "1" || raw === "true") return true;
}
function parseDataLabelsUnderline(dLbls) {
	const txPr = findChild$2(dLbls, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.u === "sng") return true;
}
function parseDataLabelsStrikethrough(dLbls) {
	const txPr = findChild$2(dLbls, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.strike === "sngStrike") return true;
}
function parseDataLabelsFontFamily(dLbls) {
	const txPr = findChild$2(dLbls, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const latin = findChild$2(defRPr, "latin");
	if (!latin) return void 0;
	const raw = latin.attrs.typeface;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	return trimmed;
}
function parseDataLabelsFillColor(dLbls) {
	return parseSpPrFill(dLbls);
}
function parseDataLabelsBorderColor(dLbls) {
	return parseSpPrBorderColor(dLbls);
}
function parseDataLabelsNumberFormat(el) {
	const numFmt = findChild$2(el, "numFmt");
	if (!numFmt) return void 0;
	const formatCode = numFmt.attrs.formatCode;
	if (typeof formatCode !== "string" || formatCode.length === 0) return void 0;
	const out = { formatCode };
	const sourceLinked = numFmt.attrs.sourceLinked;
	if (typeof sourceLinked === "string") {
		if (sourceLinked === "1" || sourceLinked.toLowerCase() === "true") out.sourceLinked = true;
	}
	return out;
}
// node_modules/hucre/dist/xlsx/chart/seriesExtras.mjs
const VALID_SHAPE_3D = new Set([
	"cone",
	"coneToMax",
	"box",
	"cylinder",
	"pyramid",
	"pyramidToMax"
]);
const VALID_TRENDLINE_TYPES = new Set([
	"linear",
	"log",
	"exp",
	"power",
	"poly",
	"movingAvg"
]);
const VALID_ERR_DIRECTIONS = new Set(["x", "y"]);
const VALID_ERR_TYPES = new Set([
	"both",
	"minus",
	"plus"
]);
const VALID_ERR_VAL_TYPES = new Set([
	"cust",
	"fixedVal",
	"percentage",
	"stdDev",
	"stdErr"
]);
function parseShape3D(ser) {
	const el = findChild$2(ser, "shape");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	return VALID_SHAPE_3D.has(trimmed) ? trimmed : void 0;
}
function parseBubbleSizeRef(ser) {
	return formulaText(findChild$2(ser, "bubbleSize"));
}
function parseDataPoints(ser) {
	const out = [];
	for (const child of childElements$2(ser)) {
		if (child.local !== "dPt") continue;
		const idxEl = findChild$2(child, "idx");
		if (!idxEl) continue;
		const rawIdx = idxEl.attrs.val;
		if (typeof rawIdx !== "string") continue;
		const idx = Number.parseInt(rawIdx, 10);
		if (!Number.isFinite(idx) || idx < 0) continue;
		const dp = { idx };
		const explosionEl = findChild$2(child, "explosion");
		if (explosionEl) {
			const raw = explosionEl.attrs.val;
			if (typeof raw === "string") {
				const n = Number.parseFloat(raw);
				if (Number.isFinite(n) && n > 0) {
					const rounded = Math.round(n);
					if (rounded > 0) dp.explosion = rounded;
				}
			}
		}
		const bubble3DEl = findChild$2(child, "bubble3D");
		if (bubble3DEl) {
			if (readBoolAttr(bubble3DEl) === true) dp.bubble3D = true;
		}
		const fill = parseDPtFill(child);
		if (fill !== void 0) dp.fillColor = fill;
		const borderColor = parseDPtBorderColor(child);
		if (borderColor !== void 0) dp.borderColor = borderColor;
		const borderWidth = parseDPtBorderWidth(child);
		if (borderWidth !== void 0) dp.borderWidth = borderWidth;
		const borderDash = parseDPtBorderDash(child);
		if (borderDash !== void 0) dp.borderDash = borderDash;
		const marker = parseMarker(child);
		if (marker !== void 0) dp.marker = marker;
		out.push(dp);
	}
	return out.length > 0 ? out : void 0;
}
function parseDPtFill(dPt) {
	const spPr = findChild$2(dPt, "spPr");
	if (!spPr) return void 0;
	const fill = findChild$2(spPr, "solidFill");
	if (!fill) return void 0;
	const srgb = findChild$2(fill, "srgbClr");
	if (!srgb) return void 0;
	return normalizeRgbHex(srgb.attrs.val);
}
function parseDPtBorderColor(dPt) {
	const spPr = findChild$2(dPt, "spPr");
	if (!spPr) return void 0;
	const ln = findChild$2(spPr, "ln");
	if (!ln) return void 0;
	const fill = findChild$2(ln, "solidFill");
	if (!fill) return void 0;
	const srgb = findChild$2(fill, "srgbClr");
	if (!srgb) return void 0;
	return normalizeRgbHex(srgb.attrs.val);
}
function parseDPtBorderWidth(dPt) {
	const spPr = findChild$2(dPt, "spPr");
	if (!spPr) return void 0;
	const ln = findChild$2(spPr, "ln");
	if (!ln) return void 0;
	const wAttr = ln.attrs.w;
	if (typeof wAttr !== "string") return void 0;
	const emu = Number.parseFloat(wAttr);
	if (!Number.isFinite(emu) || emu <= 0) return void 0;
	const pt = Math.round(emu / EMU_PER_PT * 4) / 4;
	if (pt < .25) return STROKE_WIDTH_MIN_PT;
	if (pt > 13.5) return STROKE_WIDTH_MAX_PT;
	return pt;
}
function parseDPtBorderDash(dPt) {
	const spPr = findChild$2(dPt, "spPr");
	if (!spPr) return void 0;
	const ln = findChild$2(spPr, "ln");
	if (!ln) return void 0;
	const prstDash = findChild$2(ln, "prstDash");
	if (!prstDash) return void 0;
	const raw = prstDash.attrs.val;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (!VALID_BORDER_DASHES.has(trimmed)) return void 0;
	if (trimmed === "solid") return void 0;
	return trimmed;
}
function parseTrendlines(ser) {
	const out = [];
	for (const child of childElements$2(ser)) {
		if (child.local !== "trendline") continue;
		const typeEl = findChild$2(child, "trendlineType");
		if (!typeEl) continue;
		const rawType = typeEl.attrs.val;
		if (typeof rawType !== "string") continue;
		const type = rawType.trim();
		if (!VALID_TRENDLINE_TYPES.has(type)) continue;
		const t = { type };
		const nameEl = findChild$2(child, "name");
		if (nameEl) {
			let buf = "";
			for (const c of nameEl.children) if (typeof c === "string") buf += c;
			const name = buf.trim();
			if (name.length > 0) t.name = name;
		}
		const orderEl = findChild$2(child, "order");
		if (orderEl) {
			const v = parseFloat(String(orderEl.attrs.val ?? ""));
			if (Number.isFinite(v)) {
				const rounded = Math.round(v);
				if (rounded >= 2 && rounded <= 6) t.order = rounded;
			}
		}
		const periodEl = findChild$2(child, "period");
		if (periodEl) {
			const v = parseFloat(String(periodEl.attrs.val ?? ""));
			if (Number.isFinite(v)) {
				const rounded = Math.round(v);
				if (rounded >= 2 && rounded <= 100) t.period = rounded;
			}
		}
		const fwdEl = findChild$2(child, "forward");
		if (fwdEl) {
			const v = parseFloat(String(fwdEl.attrs.val ?? ""));
			if (Number.isFinite(v)) t.forward = v;
		}
		const bwdEl = findChild$2(child, "backward");
		if (bwdEl) {
			const v = parseFloat(String(bwdEl.attrs.val ?? ""));
			if (Number.isFinite(v)) t.backward = v;
		}
		const interceptEl = findChild$2(child, "intercept");
		if (interceptEl) {
			const v = parseFloat(String(interceptEl.attrs.val ?? ""));
			if (Number.isFinite(v)) t.intercept = v;
		}
		const dispEqEl = findChild$2(child, "dispEq");
		if (dispEqEl) {
			if (readBoolAttr(dispEqEl) === true) t.dispEquation = true;
		}
		const dispRSqrEl = findChild$2(child, "dispRSqr");
		if (dispRSqrEl) {
			if (readBoolAttr(dispRSqrEl) === true) t.dispRSquared = true;
		}
		const spPr = findChild$2(child, "spPr");
		if (spPr) {
			const ln = findChild$2(spPr, "ln");
			if (ln) {
				const fill = findChild$2(ln, "solidFill");
				if (fill) {
					const srgb = findChild$2(fill, "srgbClr");
					if (srgb) {
						const hex = normalizeRgbHex(srgb.attrs.val);
						if (hex) t.lineColor = hex;
					}
				}
				const wAttr = ln.attrs.w;
				if (typeof wAttr === "string") {
					const emu = Number.parseFloat(wAttr);
					if (Number.isFinite(emu) && emu > 0) {
						const pt = Math.round(emu / EMU_PER_PT * 4) / 4;
						if (pt >= .25 && pt <= 13.5) t.lineWidth = pt;
						else if (pt < .25) t.lineWidth = STROKE_WIDTH_MIN_PT;
						else t.lineWidth = STROKE_WIDTH_MAX_PT;
					}
				}
				const dashEl = findChild$2(ln, "prstDash");
				if (dashEl) {
					const raw = dashEl.attrs.val;
					if (typeof raw === "string") {
						const trimmed = raw.trim();
						if (VALID_BORDER_DASHES.has(trimmed) && trimmed !== "solid") t.lineDash = trimmed;
					}
				}
			}
		}
		out.push(t);
	}
	return out.length > 0 ? out : void 0;
}
function parseErrorBars(ser) {
	const out = [];
	for (const child of childElements$2(ser)) {
		if (child.local !== "errBars") continue;
		const dirEl = findChild$2(child, "errDir");
		if (!dirEl) continue;
		const rawDir = dirEl.attrs.val;
		if (typeof rawDir !== "string") continue;
		const direction = rawDir.trim();
		if (!VALID_ERR_DIRECTIONS.has(direction)) continue;
		const typeEl = findChild$2(child, "errBarType");
		if (!typeEl) continue;
		const rawType = typeEl.attrs.val;
		if (typeof rawType !== "string") continue;
		const type = rawType.trim();
		if (!VALID_ERR_TYPES.has(type)) continue;
		const valTypeEl = findChild$2(child, "errValType");
		if (!valTypeEl) continue;
		const rawVT = valTypeEl.attrs.val;
		if (typeof rawVT !== "string") continue;
		const valType = rawVT.trim();
		if (!VALID_ERR_VAL_TYPES.has(valType)) continue;
		const eb = {
			direction,
			type,
			valType
		};
		const valEl = findChild$2(child, "val");
		if (valEl) {
			const v = parseFloat(String(valEl.attrs.val ?? ""));
			if (Number.isFinite(v)) eb.value = v;
		}
		const noEndCapEl = findChild$2(child, "noEndCap");
		if (noEndCapEl) {
			if (readBoolAttr(noEndCapEl) === true) eb.noEndCap = true;
		}
		const spPr = findChild$2(child, "spPr");
		if (spPr) {
			const ln = findChild$2(spPr, "ln");
			if (ln) {
				const fill = findChild$2(ln, "solidFill");
				if (fill) {
					const srgb = findChild$2(fill, "srgbClr");
					if (srgb) {
						const hex = normalizeRgbHex(srgb.attrs.val);
						if (hex) eb.lineColor = hex;
					}
				}
				const wAttr = ln.attrs.w;
				if (typeof wAttr === "string") {
					const emu = Number.parseFloat(wAttr);
					if (Number.isFinite(emu) && emu > 0) {
						const pt = Math.round(emu / EMU_PER_PT * 4) / 4;
						if (pt < .25) eb.lineWidth = STROKE_WIDTH_MIN_PT;
						else if (pt > 13.5) eb.lineWidth = STROKE_WIDTH_MAX_PT;
						else eb.lineWidth = pt;
					}
				}
				const dashEl = findChild$2(ln, "prstDash");
				if (dashEl) {
					const raw = dashEl.attrs.val;
					if (typeof raw === "string") {
						const trimmed = raw.trim();
						if (VALID_BORDER_DASHES.has(trimmed) && trimmed !== "solid") eb.lineDash = trimmed;
					}
				}
			}
		}
		out.push(eb);
	}
	return out.length > 0 ? out : void 0;
}
// node_modules/hucre/dist/xlsx/chart/series.mjs
const VALID_MARKER_SYMBOLS = new Set([
	"none",
	"auto",
	"circle",
	"square",
	"diamond",
	"triangle",
	"x",
	"star",
	"dot",
	"dash",
	"plus"
]);
function parseSeries(ser, kind, index) {
	const out = {
		kind,
		index
	};
	const name = parseSeriesName(ser);
	if (name !== void 0) out.name = name;
	const valuesRef = formulaText(findChild$2(ser, "val")) ?? formulaText(findChild$2(ser, "yVal"));
	if (valuesRef !== void 0) out.valuesRef = valuesRef;
	const catRef = formulaText(findChild$2(ser, "cat")) ?? formulaText(findChild$2(ser, "xVal"));
	if (catRef !== void 0) out.categoriesRef = catRef;
	const color = parseSeriesColor(ser);
	if (color !== void 0) out.color = color;
	const dLbls = findChild$2(ser, "dLbls");
	if (dLbls) {
		const parsed = parseDataLabels(dLbls);
		if (parsed) out.dataLabels = parsed;
	}
	if (kind === "line" || kind === "line3D" || kind === "scatter") {
		const smooth = parseSmooth(ser);
		if (smooth !== void 0) out.smooth = smooth;
		const stroke = parseSeriesStroke(ser);
		if (stroke !== void 0) out.stroke = stroke;
		const marker = parseMarker(ser);
		if (marker !== void 0) out.marker = marker;
	}
	if (kind === "bar" || kind === "bar3D") {
		const invertIfNegative = parseInvertIfNegative(ser);
		if (invertIfNegative !== void 0) out.invertIfNegative = invertIfNegative;
	}
	if (kind === "pie" || kind === "pie3D" || kind === "doughnut" || kind === "ofPie") {
		const explosion = parseExplosion(ser);
		if (explosion !== void 0) out.explosion = explosion;
	}
	const dataPoints = parseDataPoints(ser);
	if (dataPoints !== void 0) out.dataPoints = dataPoints;
	if (kind === "bar" || kind === "bar3D" || kind === "line" || kind === "line3D" || kind === "area" || kind === "area3D" || kind === "scatter" || kind === "bubble") {
		const trendlines = parseTrendlines(ser);
		if (trendlines !== void 0) out.trendlines = trendlines;
		const errorBars = parseErrorBars(ser);
		if (errorBars !== void 0) out.errorBars = errorBars;
	}
	if (kind === "bubble") {
		const bubbleRef = parseBubbleSizeRef(ser);
		if (bubbleRef !== void 0) out.bubbleSizeRef = bubbleRef;
	}
	if (kind === "bar3D") {
		const shape3D = parseShape3D(ser);
		if (shape3D !== void 0) out.shape3D = shape3D;
	}
	return out;
}
function parseSmooth(ser) {
	const el = findChild$2(ser, "smooth");
	if (!el) return void 0;
	if (readBoolAttr(el) !== true) return void 0;
	return true;
}
function parseInvertIfNegative(ser) {
	const el = findChild$2(ser, "invertIfNegative");
	if (!el) return void 0;
	if (readBoolAttr(el) !== true) return void 0;
	return true;
}
function parseExplosion(ser) {
	const el = findChild$2(ser, "explosion");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const n = Number.parseFloat(raw);
	if (!Number.isFinite(n) || n < 0) return void 0;
	const rounded = Math.round(n);
	if (rounded === 0) return void 0;
	return rounded;
}
function parseMarker(ser) {
	const el = findChild$2(ser, "marker");
	if (!el) return void 0;
	const out = {};
	const sym = findChild$2(el, "symbol");
	if (sym) {
		const v = sym.attrs.val;
		if (typeof v === "string" && VALID_MARKER_SYMBOLS.has(v)) out.symbol = v;
	}
	const sizeEl = findChild$2(el, "size");
	if (sizeEl) {
		const v = sizeEl.attrs.val;
		if (typeof v === "string") {
			const n = Number.parseInt(v, 10);
			if (Number.isFinite(n)) {
				if (n < 2) out.size = 2;
				else if (n > 72) out.size = 72;
				else out.size = n;
			}
		}
	}
	const spPr = findChild$2(el, "spPr");
	if (spPr) {
		const fill = findChild$2(spPr, "solidFill");
		if (fill) {
			const v = findChild$2(fill, "srgbClr")?.attrs.val;
			if (typeof v === "string") {
				const hex = v.replace(/^#/, "").toUpperCase();
				if (/^[0-9A-F]{6}$/.test(hex)) out.fill = hex;
			}
		}
		const ln = findChild$2(spPr, "ln");
		if (ln) {
			const lnFill = findChild$2(ln, "solidFill");
			if (lnFill) {
				const v = findChild$2(lnFill, "srgbClr")?.attrs.val;
				if (typeof v === "string") {
					const hex = v.replace(/^#/, "").toUpperCase();
					if (/^[0-9A-F]{6}$/.test(hex)) out.line = hex;
				}
			}
		}
	}
	if (out.symbol === void 0 && out.size === void 0 && out.fill === void 0 && out.line === void 0) return;
	return out;
}
function parseSeriesName(ser) {
	const tx = findChild$2(ser, "tx");
	if (!tx) return void 0;
	const literal = findChild$2(tx, "v");
	if (literal) {
		const text = elementText(literal).trim();
		if (text.length > 0) return text;
	}
	const strRef = findChild$2(tx, "strRef");
	if (strRef) {
		const cache = findChild$2(strRef, "strCache");
		if (cache) for (const pt of childElements$2(cache)) {
			if (pt.local !== "pt") continue;
			const v = findChild$2(pt, "v");
			if (v) {
				const text = elementText(v).trim();
				if (text.length > 0) return text;
			}
		}
		const f = formulaText(strRef);
		if (f) return f;
	}
}
function parseSeriesColor(ser) {
	const spPr = findChild$2(ser, "spPr");
	if (!spPr) return void 0;
	const fill = findChild$2(spPr, "solidFill");
	if (!fill) return void 0;
	const srgb = findChild$2(fill, "srgbClr");
	if (srgb) {
		const val = srgb.attrs.val;
		if (typeof val !== "string") return void 0;
		const normalized = val.replace(/^#/, "").toUpperCase();
		return /^[0-9A-F]{6}$/.test(normalized) ? normalized : void 0;
	}
	const schemeClr = findChild$2(fill, "schemeClr");
	if (schemeClr) return parseSchemeClr(schemeClr);
}
function parseSeriesStroke(ser) {
	const spPr = findChild$2(ser, "spPr");
	if (!spPr) return void 0;
	const ln = findChild$2(spPr, "ln");
	if (!ln) return void 0;
	const out = {};
	const wAttr = ln.attrs.w;
	if (typeof wAttr === "string") {
		const emu = Number.parseFloat(wAttr);
		if (Number.isFinite(emu) && emu > 0) {
			const pt = Math.round(emu / EMU_PER_PT * 4) / 4;
			if (pt < .25) out.width = STROKE_WIDTH_MIN_PT;
			else if (pt > 13.5) out.width = STROKE_WIDTH_MAX_PT;
			else out.width = pt;
		}
	}
	const dashEl = findChild$2(ln, "prstDash");
	if (dashEl) {
		const v = dashEl.attrs.val;
		if (typeof v === "string" && VALID_DASH_STYLES.has(v)) out.dash = v;
	}
	const capAttr = ln.attrs.cap;
	if (typeof capAttr === "string") {
		const trimmed = capAttr.trim();
		if (VALID_LINE_CAPS.has(trimmed) && trimmed !== "flat") out.cap = trimmed;
	}
	const cmpdAttr = ln.attrs.cmpd;
	if (typeof cmpdAttr === "string") {
		const trimmed = cmpdAttr.trim();
		if (VALID_LINE_COMPOUNDS.has(trimmed) && trimmed !== "sng") out.compound = trimmed;
	}
	if (out.dash === void 0 && out.width === void 0 && out.cap === void 0 && out.compound === void 0) return void 0;
	return out;
}
// node_modules/hucre/dist/xlsx/chart/axis.mjs
const TITLE_FONT_SZ_PER_POINT = 100;
const TITLE_FONT_SIZE_MIN_PT = 1;
const TITLE_FONT_SIZE_MAX_PT = 400;
const VALID_TICK_MARKS = new Set([
	"none",
	"in",
	"out",
	"cross"
]);
const VALID_TICK_LBL_POSITIONS = new Set([
	"nextTo",
	"low",
	"high",
	"none"
]);
const VALID_LBL_ALIGNS = new Set([
	"ctr",
	"l",
	"r"
]);
const LABEL_ROTATION_MIN_DEG = -90;
const LABEL_ROTATION_MAX_DEG = 90;
const VALID_CROSSES = new Set([
	"autoZero",
	"min",
	"max"
]);
const VALID_DISP_UNITS = new Set([
	"hundreds",
	"thousands",
	"tenThousands",
	"hundredThousands",
	"millions",
	"tenMillions",
	"hundredMillions",
	"billions",
	"trillions"
]);
const VALID_CROSS_BETWEEN = new Set(["between", "midCat"]);
function parseAxisInfo(axis, familyDefaultCrossBetween) {
	const title = parseAxisTitle(axis);
	const axisTitleRotation = parseAxisTitleRotation(axis);
	const axisTitleFontSize = parseAxisTitleFontSize(axis);
	const axisTitleBold = parseAxisTitleBold(axis);
	const axisTitleItalic = parseAxisTitleItalic(axis);
	const axisTitleColor = parseAxisTitleColor(axis);
	const axisTitleStrike = parseAxisTitleStrike(axis);
	const axisTitleUnderline = parseAxisTitleUnderline(axis);
	const axisTitleFontFamily = parseAxisTitleFontFamily(axis);
	const axisTitleOverlay = parseAxisTitleOverlay(axis);
	const axisTitleLayout = parseAxisTitleLayout(axis);
	const axisTitleFillColor = parseAxisTitleFillColor(axis);
	const axisTitleBorderColor = parseAxisTitleBorderColor(axis);
	const axisTitleBorderWidth = parseAxisTitleBorderWidth(axis);
	const axisTitleBorderDash = parseAxisTitleBorderDash(axis);
	const axisTitleBorderCap = parseAxisTitleBorderCap(axis);
	const axisTitleBorderCompound = parseAxisTitleBorderCompound(axis);
	const gridlines = parseAxisGridlines(axis);
	const scale = parseAxisScale(axis);
	const numberFormat = parseAxisNumberFormat(axis);
	const majorTickMark = parseAxisTickMark(axis, "majorTickMark", "out");
	const minorTickMark = parseAxisTickMark(axis, "minorTickMark", "none");
	const tickLblPos = parseAxisTickLblPos(axis);
	const labelRotation = parseAxisLabelRotation(axis);
	const labelFontSize = parseAxisLabelFontSize(axis);
	const labelBold = parseAxisLabelBold(axis);
	const labelItalic = parseAxisLabelItalic(axis);
	const labelColor = parseAxisLabelColor(axis);
	const labelUnderline = parseAxisLabelUnderline(axis);
	const labelStrike = parseAxisLabelStrike(axis);
	const labelFontFamily = parseAxisLabelFontFamily(axis);
	const reverse = parseAxisReverse(axis);
	const isCategoryAxis = axis.local === "catAx" || axis.local === "dateAx";
	const tickLblSkip = isCategoryAxis ? parseAxisSkip(axis, "tickLblSkip") : void 0;
	const tickMarkSkip = isCategoryAxis ? parseAxisSkip(axis, "tickMarkSkip") : void 0;
	const lblOffset = isCategoryAxis ? parseAxisLblOffset(axis) : void 0;
	const lblAlgn = isCategoryAxis ? parseAxisLblAlgn(axis) : void 0;
	const noMultiLvlLbl = axis.local === "catAx" ? parseAxisNoMultiLvlLbl(axis) : void 0;
	const auto = axis.local === "catAx" ? parseAxisAuto(axis) : void 0;
	const hidden = parseAxisHidden(axis);
	const crossesPair = parseAxisCrosses(axis);
	const crosses = crossesPair.crosses;
	const crossesAt = crossesPair.crossesAt;
	const dispUnits = axis.local === "valAx" ? parseAxisDispUnits(axis) : void 0;
	const parsedCrossBetween = axis.local === "valAx" ? parseAxisCrossBetween(axis) : void 0;
	const crossBetween = parsedCrossBetween === familyDefaultCrossBetween ? void 0 : parsedCrossBetween;
	if (title === void 0 && axisTitleRotation === void 0 && axisTitleFontSize === void 0 && axisTitleBold === void 0 && axisTitleItalic === void 0 && axisTitleColor === void 0 && axisTitleStrike === void 0 && axisTitleUnderline === void 0 && axisTitleFontFamily === void 0 && axisTitleOverlay === void 0 && axisTitleLayout === void 0 && axisTitleFillColor === void 0 && axisTitleBorderColor === void 0 && axisTitleBorderWidth === void 0 && axisTitleBorderDash === void 0 && axisTitleBorderCap === void 0 && axisTitleBorderCompound === void 0 && gridlines === void 0 && scale === void 0 && numberFormat === void 0 && majorTickMark === void 0 && minorTickMark === void 0 && tickLblPos === void 0 && labelRotation === void 0 && labelFontSize === void 0 && labelBold === void 0 && labelItalic === void 0 && labelColor === void 0 && labelFontFamily === void 0 && labelUnderline === void 0 && labelStrike === void 0 && reverse === void 0 && tickLblSkip === void 0 && tickMarkSkip === void 0 && lblOffset === void 0 && lblAlgn === void 0 && noMultiLvlLbl === void 0 && auto === void 0 && hidden === void 0 && crosses === void 0 && crossesAt === void 0 && dispUnits === void 0 && crossBetween === void 0) return;
	const out = {};
	if (title !== void 0) out.title = title;
	if (axisTitleRotation !== void 0) out.axisTitleRotation = axisTitleRotation;
	if (axisTitleFontSize !== void 0) out.axisTitleFontSize = axisTitleFontSize;
	if (axisTitleBold !== void 0) out.axisTitleBold = axisTitleBold;
	if (axisTitleItalic !== void 0) out.axisTitleItalic = axisTitleItalic;
	if (axisTitleColor !== void 0) out.axisTitleColor = axisTitleColor;
	if (axisTitleStrike !== void 0) out.axisTitleStrike = axisTitleStrike;
	if (axisTitleUnderline !== void 0) out.axisTitleUnderline = axisTitleUnderline;
	if (axisTitleFontFamily !== void 0) out.axisTitleFontFamily = axisTitleFontFamily;
	if (axisTitleOverlay !== void 0) out.axisTitleOverlay = axisTitleOverlay;
	if (axisTitleLayout !== void 0) out.axisTitleLayout = axisTitleLayout;
	if (axisTitleFillColor !== void 0) out.axisTitleFillColor = axisTitleFillColor;
	if (axisTitleBorderColor !== void 0) out.axisTitleBorderColor = axisTitleBorderColor;
	if (axisTitleBorderWidth !== void 0) out.axisTitleBorderWidth = axisTitleBorderWidth;
	if (axisTitleBorderDash !== void 0) out.axisTitleBorderDash = axisTitleBorderDash;
	if (axisTitleBorderCap !== void 0) out.axisTitleBorderCap = axisTitleBorderCap;
	if (axisTitleBorderCompound !== void 0) out.axisTitleBorderCompound = axisTitleBorderCompound;
	if (gridlines !== void 0) out.gridlines = gridlines;
	if (scale !== void 0) out.scale = scale;
	if (numberFormat !== void 0) out.numberFormat = numberFormat;
	if (majorTickMark !== void 0) out.majorTickMark = majorTickMark;
	if (minorTickMark !== void 0) out.minorTickMark = minorTickMark;
	if (tickLblPos !== void 0) out.tickLblPos = tickLblPos;
	if (labelRotation !== void 0) out.labelRotation = labelRotation;
	if (labelFontSize !== void 0) out.labelFontSize = labelFontSize;
	if (labelBold !== void 0) out.labelBold = labelBold;
	if (labelItalic !== void 0) out.labelItalic = labelItalic;
	if (labelColor !== void 0) out.labelColor = labelColor;
	if (labelFontFamily !== void 0) out.labelFontFamily = labelFontFamily;
	if (labelUnderline !== void 0) out.labelUnderline = labelUnderline;
	if (labelStrike !== void 0) out.labelStrike = labelStrike;
	if (reverse !== void 0) out.reverse = reverse;
	if (tickLblSkip !== void 0) out.tickLblSkip = tickLblSkip;
	if (tickMarkSkip !== void 0) out.tickMarkSkip = tickMarkSkip;
	if (lblOffset !== void 0) out.lblOffset = lblOffset;
	if (lblAlgn !== void 0) out.lblAlgn = lblAlgn;
	if (noMultiLvlLbl !== void 0) out.noMultiLvlLbl = noMultiLvlLbl;
	if (auto !== void 0) out.auto = auto;
	if (hidden !== void 0) out.hidden = hidden;
	if (crosses !== void 0) out.crosses = crosses;
	if (crossesAt !== void 0) out.crossesAt = crossesAt;
	if (dispUnits !== void 0) out.dispUnits = dispUnits;
	if (crossBetween !== void 0) out.crossBetween = crossBetween;
	return out;
}
function parseAxisTickMark(axis, localName, defaultValue) {
	const el = findChild$2(axis, localName);
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const value = raw.trim();
	if (!VALID_TICK_MARKS.has(value)) return void 0;
	return value === defaultValue ? void 0 : value;
}
function parseAxisTickLblPos(axis) {
	const el = findChild$2(axis, "tickLblPos");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const value = raw.trim();
	if (!VALID_TICK_LBL_POSITIONS.has(value)) return void 0;
	return value === "nextTo" ? void 0 : value;
}
function parseAxisReverse(axis) {
	const scaling = findChild$2(axis, "scaling");
	if (!scaling) return void 0;
	const orientation = findChild$2(scaling, "orientation");
	if (!orientation) return void 0;
	const raw = orientation.attrs.val;
	if (typeof raw !== "string") return void 0;
	if (raw.trim() === "maxMin") return true;
}
function parseAxisSkip(axis, localName) {
	const el = findChild$2(axis, localName);
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	if (parsed < 1 || parsed > 32767) return void 0;
	if (parsed === 1) return void 0;
	return parsed;
}
function parseAxisLblOffset(axis) {
	const el = findChild$2(axis, "lblOffset");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	if (parsed < 0 || parsed > 1e3) return void 0;
	if (parsed === 100) return void 0;
	return parsed;
}
function parseAxisLblAlgn(axis) {
	const el = findChild$2(axis, "lblAlgn");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const value = raw.trim();
	if (!VALID_LBL_ALIGNS.has(value)) return void 0;
	return value === "ctr" ? void 0 : value;
}
function parseAxisNoMultiLvlLbl(axis) {
	const el = findChild$2(axis, "noMultiLvlLbl");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw.trim()) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return;
		default: return;
	}
}
function parseAxisAuto(axis) {
	const el = findChild$2(axis, "auto");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw.trim()) {
		case "0":
		case "false": return false;
		case "1":
		case "true": return;
		default: return;
	}
}
function parseAxisHidden(axis) {
	const el = findChild$2(axis, "delete");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw.trim()) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return;
		default: return;
	}
}
function parseAxisLabelRotation(axis) {
	const txPr = findChild$2(axis, "txPr");
	if (!txPr) return void 0;
	const bodyPr = findChild$2(txPr, "bodyPr");
	if (!bodyPr) return void 0;
	const raw = bodyPr.attrs.rot;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	const degrees = Math.round(parsed / TXPR_ROT_PER_DEGREE);
	if (degrees === 0) return void 0;
	if (degrees < LABEL_ROTATION_MIN_DEG) return LABEL_ROTATION_MIN_DEG;
	if (degrees > LABEL_ROTATION_MAX_DEG) return LABEL_ROTATION_MAX_DEG;
	return degrees;
}
function parseAxisLabelFontSize(axis) {
	const txPr = findChild$2(axis, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.sz;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	const points = Math.round(parsed / TITLE_FONT_SZ_PER_POINT * 2) / 2;
	if (points < TITLE_FONT_SIZE_MIN_PT || points > TITLE_FONT_SIZE_MAX_PT) return void 0;
	return points;
}
function parseAxisLabelBold(axis) {
	const txPr = findChild$2(axis, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (parseBoolAttr(defRPr.attrs.b) === true) return true;
}
function parseAxisLabelItalic(axis) {
	const txPr = findChild$2(axis, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (parseBoolAttr(defRPr.attrs.i) === true) return true;
}
function parseAxisLabelColor(axis) {
	const txPr = findChild$2(axis, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const solidFill = findChild$2(defRPr, "solidFill");
	if (!solidFill) return void 0;
	const srgbClr = findChild$2(solidFill, "srgbClr");
	if (srgbClr) return normalizeRgbHex(srgbClr.attrs.val);
	const schemeClr = findChild$2(solidFill, "schemeClr");
	if (schemeClr) return parseSchemeClr(schemeClr);
}
function parseAxisLabelUnderline(axis) {
	const txPr = findChild$2(axis, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.u === "sng") return true;
}
function parseAxisLabelStrike(axis) {
	const txPr = findChild$2(axis, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.strike === "sngStrike") return true;
}
function parseAxisLabelFontFamily(axis) {
	const txPr = findChild$2(axis, "txPr");
	if (!txPr) return void 0;
	const p = findChild$2(txPr, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const latin = findChild$2(defRPr, "latin");
	if (!latin) return void 0;
	const raw = latin.attrs.typeface;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	return trimmed;
}
function parseAxisCrosses(axis) {
	const crossesAtEl = findChild$2(axis, "crossesAt");
	if (crossesAtEl) {
		const raw = crossesAtEl.attrs.val;
		if (typeof raw === "string") {
			const trimmed = raw.trim();
			if (trimmed.length > 0) {
				const parsed = Number.parseFloat(trimmed);
				if (Number.isFinite(parsed)) return { crossesAt: parsed };
			}
		}
	}
	const crossesEl = findChild$2(axis, "crosses");
	if (!crossesEl) return {};
	const raw = crossesEl.attrs.val;
	if (typeof raw !== "string") return {};
	const value = raw.trim();
	if (!VALID_CROSSES.has(value)) return {};
	if (value === "autoZero") return {};
	return { crosses: value };
}
function parseAxisDispUnits(axis) {
	const dispUnits = findChild$2(axis, "dispUnits");
	if (!dispUnits) return void 0;
	const out = {};
	const custUnit = findChild$2(dispUnits, "custUnit");
	if (custUnit) {
		const raw = custUnit.attrs.val;
		if (typeof raw === "string") {
			const parsed = Number.parseFloat(raw.trim());
			if (Number.isFinite(parsed) && parsed > 0) out.custUnit = parsed;
		}
	}
	if (out.custUnit === void 0) {
		const builtInUnit = findChild$2(dispUnits, "builtInUnit");
		if (builtInUnit) {
			const raw = builtInUnit.attrs.val;
			if (typeof raw === "string") {
				const trimmed = raw.trim();
				if (VALID_DISP_UNITS.has(trimmed)) out.unit = trimmed;
			}
		}
	}
	if (out.unit === void 0 && out.custUnit === void 0) return void 0;
	const lbl = findChild$2(dispUnits, "dispUnitsLbl");
	if (lbl) {
		out.showLabel = true;
		const tx = findChild$2(lbl, "tx");
		if (tx) {
			const rich = findChild$2(tx, "rich");
			if (rich) {
				const buf = [];
				for (const p of rich.children) {
					if (typeof p === "string") continue;
					if (p.local !== "p") continue;
					const paraBuf = [];
					for (const r of p.children) {
						if (typeof r === "string") continue;
						if (r.local !== "r") continue;
						for (const t of r.children) {
							if (typeof t === "string") continue;
							if (t.local !== "t") continue;
							let text = "";
							for (const c of t.children) if (typeof c === "string") text += c;
							paraBuf.push(text);
						}
					}
					if (paraBuf.length > 0) buf.push(paraBuf.join(""));
				}
				const joined = buf.join("\n").trim();
				if (joined.length > 0) out.customLabel = joined;
			}
		}
	}
	return out;
}
function parseAxisCrossBetween(axis) {
	const el = findChild$2(axis, "crossBetween");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (!VALID_CROSS_BETWEEN.has(trimmed)) return void 0;
	return trimmed;
}
function parseAxisScale(axis) {
	const out = {};
	const scaling = findChild$2(axis, "scaling");
	if (scaling) {
		const min = parseNumericChildVal(scaling, "min");
		if (min !== void 0) out.min = min;
		const max = parseNumericChildVal(scaling, "max");
		if (max !== void 0) out.max = max;
		const logBase = parseNumericChildVal(scaling, "logBase");
		if (logBase !== void 0) out.logBase = logBase;
	}
	const majorUnit = parseNumericChildVal(axis, "majorUnit");
	if (majorUnit !== void 0 && majorUnit > 0) out.majorUnit = majorUnit;
	const minorUnit = parseNumericChildVal(axis, "minorUnit");
	if (minorUnit !== void 0 && minorUnit > 0) out.minorUnit = minorUnit;
	return Object.keys(out).length > 0 ? out : void 0;
}
function parseAxisNumberFormat(axis) {
	const numFmt = findChild$2(axis, "numFmt");
	if (!numFmt) return void 0;
	const formatCode = numFmt.attrs.formatCode;
	if (typeof formatCode !== "string" || formatCode.length === 0) return void 0;
	const out = { formatCode };
	const sourceLinked = numFmt.attrs.sourceLinked;
	if (sourceLinked !== void 0 && parseBoolAttr(sourceLinked) === true) out.sourceLinked = true;
	return out;
}
function parseAxisGridlines(axis) {
	const major = findChild$2(axis, "majorGridlines") !== void 0;
	const minor = findChild$2(axis, "minorGridlines") !== void 0;
	if (!major && !minor) return void 0;
	const out = {};
	if (major) out.major = true;
	if (minor) out.minor = true;
	return out;
}
function parseAxisTitle(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (rich) {
		const parts = [];
		collectTextRuns(rich, parts);
		const joined = parts.join("").trim();
		return joined.length > 0 ? joined : void 0;
	}
	const strRef = findChild$2(tx, "strRef");
	if (strRef) {
		const cache = findChild$2(strRef, "strCache");
		if (cache) for (const pt of childElements$2(cache)) {
			if (pt.local !== "pt") continue;
			const v = findChild$2(pt, "v");
			if (v) {
				const text = elementText(v).trim();
				if (text.length > 0) return text;
			}
		}
	}
}
function parseAxisTitleRotation(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const bodyPr = findChild$2(rich, "bodyPr");
	if (!bodyPr) return void 0;
	const raw = bodyPr.attrs.rot;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	const degrees = Math.round(parsed / TXPR_ROT_PER_DEGREE);
	if (degrees === 0) return void 0;
	if (degrees < LABEL_ROTATION_MIN_DEG) return LABEL_ROTATION_MIN_DEG;
	if (degrees > LABEL_ROTATION_MAX_DEG) return LABEL_ROTATION_MAX_DEG;
	return degrees;
}
function parseAxisTitleFontSize(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const raw = defRPr.attrs.sz;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	const parsed = Number.parseInt(trimmed, 10);
	if (!Number.isFinite(parsed)) return void 0;
	const points = Math.round(parsed / TITLE_FONT_SZ_PER_POINT * 2) / 2;
	if (points < TITLE_FONT_SIZE_MIN_PT || points > TITLE_FONT_SIZE_MAX_PT) return void 0;
	return points;
}
function parseAxisTitleBold(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (parseBoolAttr(defRPr.attrs.b) === true) return true;
}
function parseAxisTitleItalic(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (parseBoolAttr(defRPr.attrs.i) === true) return true;
}
function parseAxisTitleColor(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const solidFill = findChild$2(defRPr, "solidFill");
	if (!solidFill) return void 0;
	const srgbClr = findChild$2(solidFill, "srgbClr");
	if (srgbClr) return normalizeRgbHex(srgbClr.attrs.val);
	const schemeClr = findChild$2(solidFill, "schemeClr");
	if (schemeClr) return parseSchemeClr(schemeClr);
}
function parseAxisTitleStrike(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.strike === "sngStrike") return true;
}
function parseAxisTitleUnderline(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	if (defRPr.attrs.u === "sng") return true;
}
function parseAxisTitleFontFamily(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	const tx = findChild$2(title, "tx");
	if (!tx) return void 0;
	const rich = findChild$2(tx, "rich");
	if (!rich) return void 0;
	const p = findChild$2(rich, "p");
	if (!p) return void 0;
	const pPr = findChild$2(p, "pPr");
	if (!pPr) return void 0;
	const defRPr = findChild$2(pPr, "defRPr");
	if (!defRPr) return void 0;
	const latin = findChild$2(defRPr, "latin");
	if (!latin) return void 0;
	const raw = latin.attrs.typeface;
	if (typeof raw !== "string") return void 0;
	const trimmed = raw.trim();
	if (trimmed.length === 0) return void 0;
	return trimmed;
}
function parseAxisTitleOverlay(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	const overlay = findChild$2(title, "overlay");
	if (!overlay) return void 0;
	const raw = overlay.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return;
		default: return;
	}
}
function parseAxisTitleLayout(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	return parseManualLayout(title);
}
function parseAxisTitleFillColor(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	return parseSpPrFill(title);
}
function parseAxisTitleBorderColor(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	return parseSpPrBorderColor(title);
}
function parseAxisTitleBorderWidth(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	return parseBorderWidthFromSpPr(title);
}
function parseAxisTitleBorderDash(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	return parseBorderDashFromSpPr(title);
}
function parseAxisTitleBorderCap(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	return parseBorderCapFromSpPr(title);
}
function parseAxisTitleBorderCompound(axis) {
	const title = findChild$2(axis, "title");
	if (!title) return void 0;
	return parseBorderCompoundFromSpPr(title);
}
function parseAutoTitleDeleted(chartEl) {
	const el = findChild$2(chartEl, "autoTitleDeleted");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return;
		default: return;
	}
}
// node_modules/hucre/dist/xlsx/chart/plotArea.mjs
const VARY_COLORS_DEFAULT_TRUE = new Set([
	"pie",
	"pie3D",
	"doughnut",
	"ofPie"
]);
const VALID_SCATTER_STYLES = new Set([
	"none",
	"line",
	"lineMarker",
	"marker",
	"smooth",
	"smoothMarker"
]);
function parseAxes(plotArea) {
	let catAx;
	const valAxes = [];
	for (const child of childElements$2(plotArea)) if (child.local === "catAx") catAx ??= child;
	else if (child.local === "valAx") valAxes.push(child);
	let xAxis;
	let yAxis;
	if (catAx) {
		xAxis = catAx;
		yAxis = valAxes[0];
	} else {
		xAxis = valAxes[0];
		yAxis = valAxes[1];
	}
	const familyDefaultCrossBetween = catAx ? "between" : "midCat";
	const x = xAxis ? parseAxisInfo(xAxis, familyDefaultCrossBetween) : void 0;
	const y = yAxis ? parseAxisInfo(yAxis, familyDefaultCrossBetween) : void 0;
	if (!x && !y) return void 0;
	const out = {};
	if (x) out.x = x;
	if (y) out.y = y;
	return out;
}
function parsePlotAreaLayout(plotArea) {
	return parseManualLayout(plotArea);
}
function parsePlotAreaFillColor(plotArea) {
	return parseSpPrFill(plotArea);
}
function parsePlotAreaBorderColor(plotArea) {
	return parseSpPrBorderColor(plotArea);
}
function parsePlotAreaBorderWidth(plotArea) {
	return parseBorderWidthFromSpPr(plotArea);
}
function parseVaryColors(chartTypeEl, kind) {
	const el = findChild$2(chartTypeEl, "varyColors");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const familyDefaultsTrue = VARY_COLORS_DEFAULT_TRUE.has(kind);
	let parsed;
	switch (raw) {
		case "1":
		case "true":
			parsed = true;
			break;
		case "0":
		case "false":
			parsed = false;
			break;
		default: return;
	}
	if (parsed === familyDefaultsTrue) return void 0;
	return parsed;
}
function parseScatterStyle(scatterChart) {
	const el = findChild$2(scatterChart, "scatterStyle");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	if (!VALID_SCATTER_STYLES.has(raw)) return void 0;
	return raw;
}
function parseDropLines(chartTypeEl) {
	return findChild$2(chartTypeEl, "dropLines") ? true : void 0;
}
function parseHiLowLines(chartTypeEl) {
	return findChild$2(chartTypeEl, "hiLowLines") ? true : void 0;
}
function parseSerLines(chartTypeEl) {
	return findChild$2(chartTypeEl, "serLines") ? true : void 0;
}
function parseShowLineMarkers(lineChart) {
	const el = findChild$2(lineChart, "marker");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "0":
		case "false": return false;
		case "1":
		case "true": return;
		default: return;
	}
}
function parseBarGrouping(barChart) {
	const grouping = findChild$2(barChart, "grouping");
	if (!grouping) return void 0;
	const val = grouping.attrs.val;
	if (typeof val !== "string") return void 0;
	switch (val) {
		case "stacked": return "stacked";
		case "percentStacked": return "percentStacked";
		case "clustered": return "clustered";
		case "standard": return;
		default: return;
	}
}
function parseHoleSize(doughnut) {
	const el = findChild$2(doughnut, "holeSize");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const parsed = Number.parseInt(raw, 10);
	if (!Number.isFinite(parsed)) return void 0;
	if (parsed < 1 || parsed > 99) return void 0;
	return parsed;
}
function parseGapWidth(barChart) {
	const el = findChild$2(barChart, "gapWidth");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const parsed = Number.parseInt(raw, 10);
	if (!Number.isFinite(parsed)) return void 0;
	if (parsed < 0 || parsed > 500) return void 0;
	if (parsed === 150) return void 0;
	return parsed;
}
function parseUpDownBarsGapWidth(upDownBars) {
	const el = findChild$2(upDownBars, "gapWidth");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const parsed = Number.parseInt(raw, 10);
	if (!Number.isFinite(parsed)) return void 0;
	if (parsed < 0 || parsed > 500) return void 0;
	if (parsed === 150) return void 0;
	return parsed;
}
function parseOverlap(barChart) {
	const el = findChild$2(barChart, "overlap");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const parsed = Number.parseInt(raw, 10);
	if (!Number.isFinite(parsed)) return void 0;
	if (parsed < -100 || parsed > 100) return void 0;
	if (parsed === 0) return void 0;
	return parsed;
}
function parseFirstSliceAng(chartType) {
	const el = findChild$2(chartType, "firstSliceAng");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	const parsed = Number.parseInt(raw, 10);
	if (!Number.isFinite(parsed)) return void 0;
	if (parsed < 0 || parsed > 360) return void 0;
	if (parsed === 0 || parsed === 360) return void 0;
	return parsed;
}
function parseLineAreaGrouping(chartType) {
	const grouping = findChild$2(chartType, "grouping");
	if (!grouping) return void 0;
	const val = grouping.attrs.val;
	if (typeof val !== "string") return void 0;
	switch (val) {
		case "stacked": return "stacked";
		case "percentStacked": return "percentStacked";
		case "standard": return;
		default: return;
	}
}
// node_modules/hucre/dist/xlsx/chart-reader.mjs
const CHART_KIND_TAGS = new Map([
	["barChart", "bar"],
	["bar3DChart", "bar3D"],
	["lineChart", "line"],
	["line3DChart", "line3D"],
	["pieChart", "pie"],
	["pie3DChart", "pie3D"],
	["doughnutChart", "doughnut"],
	["areaChart", "area"],
	["area3DChart", "area3D"],
	["scatterChart", "scatter"],
	["bubbleChart", "bubble"],
	["radarChart", "radar"],
	["surfaceChart", "surface"],
	["surface3DChart", "surface3D"],
	["stockChart", "stock"],
	["ofPieChart", "ofPie"]
]);
function parseChart(xml) {
	const root = parseXml(xml);
	const chartSpace = root.local === "chartSpace" ? root : findDescendant(root, "chartSpace");
	if (!chartSpace) return void 0;
	const chartEl = findChild$1(chartSpace, "chart");
	if (!chartEl) return {
		kinds: [],
		seriesCount: 0
	};
	const out = {
		kinds: [],
		seriesCount: 0
	};
	const title = parseTitle(chartEl);
	if (title !== void 0) out.title = title;
	const titleOverlay = parseTitleOverlay(chartEl);
	if (titleOverlay !== void 0) out.titleOverlay = titleOverlay;
	const titleRotation = parseTitleRotation(chartEl);
	if (titleRotation !== void 0) out.titleRotation = titleRotation;
	const titleFontSize = parseTitleFontSize(chartEl);
	if (titleFontSize !== void 0) out.titleFontSize = titleFontSize;
	const titleBold = parseTitleBold(chartEl);
	if (titleBold !== void 0) out.titleBold = titleBold;
	const titleItalic = parseTitleItalic(chartEl);
	if (titleItalic !== void 0) out.titleItalic = titleItalic;
	const titleColor = parseTitleColor(chartEl);
	if (titleColor !== void 0) out.titleColor = titleColor;
	const titleStrike = parseTitleStrike(chartEl);
	if (titleStrike !== void 0) out.titleStrike = titleStrike;
	const titleUnderline = parseTitleUnderline(chartEl);
	if (titleUnderline !== void 0) out.titleUnderline = titleUnderline;
	const titleFontFamily = parseTitleFontFamily(chartEl);
	if (titleFontFamily !== void 0) out.titleFontFamily = titleFontFamily;
	const titleLayout = parseTitleLayout(chartEl);
	if (titleLayout !== void 0) out.titleLayout = titleLayout;
	const titleFillColor = parseTitleFillColor(chartEl);
	if (titleFillColor !== void 0) out.titleFillColor = titleFillColor;
	const titleBorderColor = parseTitleBorderColor(chartEl);
	if (titleBorderColor !== void 0) out.titleBorderColor = titleBorderColor;
	const titleBorderWidth = parseTitleBorderWidth(chartEl);
	if (titleBorderWidth !== void 0) out.titleBorderWidth = titleBorderWidth;
	const titleBorderDash = parseTitleBorderDash(chartEl);
	if (titleBorderDash !== void 0) out.titleBorderDash = titleBorderDash;
	const titleBorderCap = parseTitleBorderCap(chartEl);
	if (titleBorderCap !== void 0) out.titleBorderCap = titleBorderCap;
	const titleBorderCompound = parseTitleBorderCompound(chartEl);
	if (titleBorderCompound !== void 0) out.titleBorderCompound = titleBorderCompound;
	const autoTitleDeleted = parseAutoTitleDeleted(chartEl);
	if (autoTitleDeleted !== void 0) out.autoTitleDeleted = autoTitleDeleted;
	const plotArea = findChild$1(chartEl, "plotArea");
	if (plotArea) {
		let seriesCount = 0;
		const series = [];
		let barGrouping;
		let lineGrouping;
		let areaGrouping;
		let chartLevelLabels;
		let holeSize;
		let gapWidth;
		let overlap;
		let firstSliceAng;
		let varyColors;
		let scatterStyle;
		let dropLines;
		let hiLowLines;
		let serLines;
		let upDownBars;
		let upDownBarsGapWidth;
		let showLineMarkers;
		for (const child of childElements$1(plotArea)) {
			const kind = CHART_KIND_TAGS.get(child.local);
			if (!kind) continue;
			if (!out.kinds.includes(kind)) out.kinds.push(kind);
			if (varyColors === void 0) varyColors = parseVaryColors(child, kind);
			if (barGrouping === void 0 && (kind === "bar" || kind === "bar3D")) barGrouping = parseBarGrouping(child);
			if (gapWidth === void 0 && (kind === "bar" || kind === "bar3D")) gapWidth = parseGapWidth(child);
			if (overlap === void 0 && (kind === "bar" || kind === "bar3D")) overlap = parseOverlap(child);
			if (lineGrouping === void 0 && (kind === "line" || kind === "line3D")) lineGrouping = parseLineAreaGrouping(child);
			if (areaGrouping === void 0 && (kind === "area" || kind === "area3D")) areaGrouping = parseLineAreaGrouping(child);
			if (holeSize === void 0 && kind === "doughnut") holeSize = parseHoleSize(child);
			if (firstSliceAng === void 0 && (kind === "pie" || kind === "pie3D" || kind === "doughnut" || kind === "ofPie")) firstSliceAng = parseFirstSliceAng(child);
			if (scatterStyle === void 0 && kind === "scatter") scatterStyle = parseScatterStyle(child);
			if (dropLines === void 0 && (kind === "line" || kind === "line3D" || kind === "area" || kind === "area3D")) dropLines = parseDropLines(child);
			if (hiLowLines === void 0 && (kind === "line" || kind === "line3D" || kind === "stock")) hiLowLines = parseHiLowLines(child);
			if (serLines === void 0 && (kind === "bar" || kind === "ofPie")) serLines = parseSerLines(child);
			if (upDownBars === void 0 && (kind === "line" || kind === "line3D" || kind === "stock")) {
				const udb = findChild$1(child, "upDownBars");
				if (udb !== void 0) {
					upDownBars = true;
					upDownBarsGapWidth = parseUpDownBarsGapWidth(udb);
				}
			}
			if (showLineMarkers === void 0 && kind === "line") showLineMarkers = parseShowLineMarkers(child);
			let localIndex = 0;
			for (const ser of childElements$1(child)) {
				if (ser.local !== "ser") continue;
				seriesCount++;
				series.push(parseSeries(ser, kind, localIndex));
				localIndex++;
			}
			if (chartLevelLabels === void 0) {
				const dLbls = findChild$1(child, "dLbls");
				if (dLbls) {
					const parsed = parseDataLabels(dLbls);
					if (parsed) chartLevelLabels = parsed;
				}
			}
		}
		out.seriesCount = seriesCount;
		if (series.length > 0) out.series = series;
		if (barGrouping !== void 0) out.barGrouping = barGrouping;
		if (lineGrouping !== void 0) out.lineGrouping = lineGrouping;
		if (areaGrouping !== void 0) out.areaGrouping = areaGrouping;
		if (chartLevelLabels) out.dataLabels = chartLevelLabels;
		if (holeSize !== void 0) out.holeSize = holeSize;
		if (gapWidth !== void 0) out.gapWidth = gapWidth;
		if (overlap !== void 0) out.overlap = overlap;
		if (firstSliceAng !== void 0) out.firstSliceAng = firstSliceAng;
		if (varyColors !== void 0) out.varyColors = varyColors;
		if (scatterStyle !== void 0) out.scatterStyle = scatterStyle;
		if (dropLines !== void 0) out.dropLines = dropLines;
		if (hiLowLines !== void 0) out.hiLowLines = hiLowLines;
		if (serLines !== void 0) out.serLines = serLines;
		if (upDownBars !== void 0) out.upDownBars = upDownBars;
		if (upDownBarsGapWidth !== void 0) out.upDownBarsGapWidth = upDownBarsGapWidth;
		if (showLineMarkers !== void 0) out.showLineMarkers = showLineMarkers;
		const axes = parseAxes(plotArea);
		if (axes !== void 0) out.axes = axes;
		const dataTable = parseDataTable(plotArea);
		if (dataTable !== void 0) out.dataTable = dataTable;
		const plotAreaLayout = parsePlotAreaLayout(plotArea);
		if (plotAreaLayout !== void 0) out.plotAreaLayout = plotAreaLayout;
		const plotAreaFillColor = parsePlotAreaFillColor(plotArea);
		if (plotAreaFillColor !== void 0) out.plotAreaFillColor = plotAreaFillColor;
		const plotAreaBorderColor = parsePlotAreaBorderColor(plotArea);
		if (plotAreaBorderColor !== void 0) out.plotAreaBorderColor = plotAreaBorderColor;
		const plotAreaBorderWidth = parsePlotAreaBorderWidth(plotArea);
		if (plotAreaBorderWidth !== void 0) out.plotAreaBorderWidth = plotAreaBorderWidth;
		const plotAreaBorderDash = parseBorderDashFromSpPr(plotArea);
		if (plotAreaBorderDash !== void 0) out.plotAreaBorderDash = plotAreaBorderDash;
		const plotAreaBorderCap = parseBorderCapFromSpPr(plotArea);
		if (plotAreaBorderCap !== void 0) out.plotAreaBorderCap = plotAreaBorderCap;
		const plotAreaBorderCompound = parseBorderCompoundFromSpPr(plotArea);
		if (plotAreaBorderCompound !== void 0) out.plotAreaBorderCompound = plotAreaBorderCompound;
	}
	const legend = parseLegend(chartEl);
	if (legend !== void 0) out.legend = legend;
	if (legend !== void 0 && legend !== false) {
		const legendOverlay = parseLegendOverlay(chartEl);
		if (legendOverlay !== void 0) out.legendOverlay = legendOverlay;
		const legendEntries = parseLegendEntries(chartEl);
		if (legendEntries !== void 0) out.legendEntries = legendEntries;
		const legendFontSize = parseLegendFontSize(chartEl);
		if (legendFontSize !== void 0) out.legendFontSize = legendFontSize;
		const legendBold = parseLegendBold(chartEl);
		if (legendBold !== void 0) out.legendBold = legendBold;
		const legendItalic = parseLegendItalic(chartEl);
		if (legendItalic !== void 0) out.legendItalic = legendItalic;
		const legendUnderline = parseLegendUnderline(chartEl);
		if (legendUnderline !== void 0) out.legendUnderline = legendUnderline;
		const legendStrikethrough = parseLegendStrikethrough(chartEl);
		if (legendStrikethrough !== void 0) out.legendStrikethrough = legendStrikethrough;
		const legendFontColor = parseLegendFontColor(chartEl);
		if (legendFontColor !== void 0) out.legendFontColor = legendFontColor;
		const legendFontFamily = parseLegendFontFamily(chartEl);
		if (legendFontFamily !== void 0) out.legendFontFamily = legendFontFamily;
		const legendLayout = parseLegendLayout(chartEl);
		if (legendLayout !== void 0) out.legendLayout = legendLayout;
		const legendFillColor = parseLegendFillColor(chartEl);
		if (legendFillColor !== void 0) out.legendFillColor = legendFillColor;
		const legendBorderColor = parseLegendBorderColor(chartEl);
		if (legendBorderColor !== void 0) out.legendBorderColor = legendBorderColor;
		const legendBorderWidth = parseLegendBorderWidth(chartEl);
		if (legendBorderWidth !== void 0) out.legendBorderWidth = legendBorderWidth;
		const legendBorderDash = parseLegendBorderDash(chartEl);
		if (legendBorderDash !== void 0) out.legendBorderDash = legendBorderDash;
		const legendBorderCap = parseLegendBorderCap(chartEl);
		if (legendBorderCap !== void 0) out.legendBorderCap = legendBorderCap;
		const legendBorderCompound = parseLegendBorderCompound(chartEl);
		if (legendBorderCompound !== void 0) out.legendBorderCompound = legendBorderCompound;
	}
	const dispBlanksAs = parseDispBlanksAs(chartEl);
	if (dispBlanksAs !== void 0) out.dispBlanksAs = dispBlanksAs;
	const plotVisOnly = parsePlotVisOnly(chartEl);
	if (plotVisOnly !== void 0) out.plotVisOnly = plotVisOnly;
	const showDLblsOverMax = parseShowDLblsOverMax(chartEl);
	if (showDLblsOverMax !== void 0) out.showDLblsOverMax = showDLblsOverMax;
	const roundedCorners = parseRoundedCorners(chartSpace);
	if (roundedCorners !== void 0) out.roundedCorners = roundedCorners;
	const style = parseStyle(chartSpace);
	if (style !== void 0) out.style = style;
	const lang = parseLang(chartSpace);
	if (lang !== void 0) out.lang = lang;
	const date1904 = parseDate1904(chartSpace);
	if (date1904 !== void 0) out.date1904 = date1904;
	const protection = parseProtection$1(chartSpace);
	if (protection !== void 0) out.protection = protection;
	const view3D = parseView3D(chartEl);
	if (view3D !== void 0) out.view3D = view3D;
	const floorThickness = parseFloorThickness(chartEl);
	if (floorThickness !== void 0) out.floorThickness = floorThickness;
	const sideWallThickness = parseSideWallThickness(chartEl);
	if (sideWallThickness !== void 0) out.sideWallThickness = sideWallThickness;
	const backWallThickness = parseBackWallThickness(chartEl);
	if (backWallThickness !== void 0) out.backWallThickness = backWallThickness;
	const chartSpaceFillColor = parseChartSpaceFillColor(chartSpace);
	if (chartSpaceFillColor !== void 0) out.chartSpaceFillColor = chartSpaceFillColor;
	const chartSpaceBorderColor = parseChartSpaceBorderColor(chartSpace);
	if (chartSpaceBorderColor !== void 0) out.chartSpaceBorderColor = chartSpaceBorderColor;
	const chartSpaceBorderWidth = parseBorderWidthFromSpPr(chartSpace);
	if (chartSpaceBorderWidth !== void 0) out.chartSpaceBorderWidth = chartSpaceBorderWidth;
	const chartSpaceBorderDash = parseBorderDashFromSpPr(chartSpace);
	if (chartSpaceBorderDash !== void 0) out.chartSpaceBorderDash = chartSpaceBorderDash;
	const chartSpaceBorderCap = parseBorderCapFromSpPr(chartSpace);
	if (chartSpaceBorderCap !== void 0) out.chartSpaceBorderCap = chartSpaceBorderCap;
	const chartSpaceBorderCompound = parseBorderCompoundFromSpPr(chartSpace);
	if (chartSpaceBorderCompound !== void 0) out.chartSpaceBorderCompound = chartSpaceBorderCompound;
	return out;
}
function parseChartSpaceFillColor(chartSpace) {
	return parseSpPrFill(chartSpace);
}
function parseChartSpaceBorderColor(chartSpace) {
	return parseSpPrBorderColor(chartSpace);
}
function parseDispBlanksAs(chartEl) {
	const el = findChild$1(chartEl, "dispBlanksAs");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "zero": return "zero";
		case "span": return "span";
		case "gap": return;
		default: return;
	}
}
function parsePlotVisOnly(chartEl) {
	const el = findChild$1(chartEl, "plotVisOnly");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "0":
		case "false": return false;
		case "1":
		case "true": return;
		default: return;
	}
}
function parseShowDLblsOverMax(chartEl) {
	const el = findChild$1(chartEl, "showDLblsOverMax");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "0":
		case "false": return false;
		case "1":
		case "true": return;
		default: return;
	}
}
function parseRoundedCorners(chartSpace) {
	const el = findChild$1(chartSpace, "roundedCorners");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return;
		default: return;
	}
}
function parseStyle(chartSpace) {
	const el = findChild$1(chartSpace, "style");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	if (!/^\d+$/.test(raw)) return void 0;
	const n = Number(raw);
	if (!Number.isInteger(n)) return void 0;
	if (n < 1 || n > 48) return void 0;
	return n;
}
function parseLang(chartSpace) {
	const el = findChild$1(chartSpace, "lang");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	if (!/^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$/.test(raw)) return void 0;
	return raw;
}
function parseDate1904(chartSpace) {
	const el = findChild$1(chartSpace, "date1904");
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return;
		default: return;
	}
}
function parseProtection$1(chartSpace) {
	const el = findChild$1(chartSpace, "protection");
	if (!el) return void 0;
	const out = {};
	const chartObject = parseProtectionFlag(el, "chartObject");
	if (chartObject !== void 0) out.chartObject = chartObject;
	const data = parseProtectionFlag(el, "data");
	if (data !== void 0) out.data = data;
	const formatting = parseProtectionFlag(el, "formatting");
	if (formatting !== void 0) out.formatting = formatting;
	const selection = parseProtectionFlag(el, "selection");
	if (selection !== void 0) out.selection = selection;
	const userInterface = parseProtectionFlag(el, "userInterface");
	if (userInterface !== void 0) out.userInterface = userInterface;
	return out;
}
function parseProtectionFlag(protection, local) {
	const el = findChild$1(protection, local);
	if (!el) return void 0;
	const raw = el.attrs.val;
	if (typeof raw !== "string") return void 0;
	switch (raw) {
		case "1":
		case "true": return true;
		case "0":
		case "false": return false;
		default: return;
	}
}
function findChild$1(el, localName) {
	for (const c of el.children) if (typeof c !== "string" && c.local === localName) return c;
}
function findDescendant(el, localName) {
	if (el.local === localName) return el;
	for (const c of el.children) {
		if (typeof c === "string") continue;
		const hit = findDescendant(c, localName);
		if (hit) return hit;
	}
}
function childElements$1(el) {
	const out = [];
	for (const c of el.children) if (typeof c !== "string") out.push(c);
	return out;
}
// node_modules/hucre/dist/limits.mjs
const MAX_DECOMPRESSED_BYTES = 0x80000000;
const MAX_INPUT_BYTES = 0x40000000;
const MAX_TOTAL_CELLS = 2e7;
const MAX_SPIN_COUNT = 1e7;
// node_modules/hucre/dist/_input.mjs
const OLE2_MAGIC = Object.freeze([
	208,
	207,
	17,
	224,
	161,
	177,
	26,
	225
]);
function isOle2Container(data) {
	if (data.length < OLE2_MAGIC.length) return false;
	for (let i = 0; i < OLE2_MAGIC.length; i++) if (data[i] !== OLE2_MAGIC[i]) return false;
	return true;
}
async function bufferReadableStream(stream, maxBytes = MAX_INPUT_BYTES) {
	const cap = Number.isFinite(maxBytes) && maxBytes > 0 ? maxBytes : MAX_INPUT_BYTES;
	const reader = stream.getReader();
	const chunks = [];
	let totalLen = 0;
	try {
		for (;;) {
			const { done, value } = await reader.read();
			if (done) break;
			if (value) {
				totalLen += value.length;
				if (totalLen > cap) throw new ParseError(`Input stream exceeds the maximum of ${cap} bytes. Raise \`maxInputBytes\` if the file really is this large.`);
				chunks.push(value);
			}
		}
		if (chunks.length === 0) return new Uint8Array(0);
		if (chunks.length === 1) return chunks[0];
		const result = new Uint8Array(totalLen);
		let offset = 0;
		for (const chunk of chunks) {
			result.set(chunk, offset);
			offset += chunk.length;
		}
		return result;
	} finally {
		try {
			await reader.cancel();
		} catch {}
		try {
			reader.releaseLock();
		} catch {}
	}
}
function isReadableStream(value) {
	return typeof value === "object" && value !== null && typeof value.getReader === "function";
}
async function readInputToUint8Array(input, maxBytes) {
	if (input instanceof Uint8Array) return input;
	if (input instanceof ArrayBuffer) return new Uint8Array(input);
	if (isReadableStream(input)) return bufferReadableStream(input, maxBytes);
	throw new ParseError("Unsupported input type. Expected Uint8Array, ArrayBuffer, or ReadableStream<Uint8Array>.");
}
// node_modules/hucre/dist/xlsx/crypto/cfb.mjs
const SIG = [
	208,
	207,
	17,
	224,
	161,
	177,
	26,
	225
];
const ENDOFCHAIN = 0xfffffffe;
const FREESECT = 0xffffffff;
const MINI_CUTOFF = 4096;
function readCfb(data) {
	if (data.length < 512) throw new ParseError("CFB: file too small");
	for (let i = 0; i < SIG.length; i++) if (data[i] !== SIG[i]) throw new ParseError("CFB: bad signature");
	const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
	const sectorSize = 1 << view.getUint16(30, true);
	const miniSectorSize = 1 << view.getUint16(32, true);
	const numFatSectors = view.getUint32(44, true);
	const firstDirSector = view.getUint32(48, true);
	const miniCutoff = view.getUint32(56, true);
	const firstMiniFatSector = view.getUint32(60, true);
	const numMiniFatSectors = view.getUint32(64, true);
	const firstDifatSector = view.getUint32(68, true);
	const numDifatSectors = view.getUint32(72, true);
	const sectorOffset = (sector) => (sector + 1) * sectorSize;
	const readSector = (sector) => {
		const off = sectorOffset(sector);
		if (off + sectorSize > data.length) throw new ParseError("CFB: sector out of range");
		return data.subarray(off, off + sectorSize);
	};
	const fatSectorList = [];
	for (let i = 0; i < 109 && fatSectorList.length < numFatSectors; i++) {
		const s = view.getUint32(76 + i * 4, true);
		if (s === FREESECT || s === ENDOFCHAIN) break;
		fatSectorList.push(s);
	}
	const maxSectors = Math.floor(data.length / sectorSize) + 1;
	const difatLimit = Math.min(numDifatSectors, maxSectors);
	let difatSector = firstDifatSector;
	let difatGuard = 0;
	while (difatSector !== ENDOFCHAIN && difatSector !== FREESECT && difatLimit > 0 && difatGuard++ < difatLimit + 1) {
		const sec = readSector(difatSector);
		const dv = new DataView(sec.buffer, sec.byteOffset, sec.byteLength);
		const entries = sectorSize / 4 - 1;
		for (let i = 0; i < entries && fatSectorList.length < numFatSectors; i++) {
			const s = dv.getUint32(i * 4, true);
			if (s !== FREESECT && s !== ENDOFCHAIN) fatSectorList.push(s);
		}
		difatSector = dv.getUint32(sectorSize - 4, true);
	}
	const fat = [];
	for (const fs of fatSectorList) {
		const sec = readSector(fs);
		const dv = new DataView(sec.buffer, sec.byteOffset, sec.byteLength);
		for (let i = 0; i < sectorSize / 4; i++) fat.push(dv.getUint32(i * 4, true));
	}
	const chain = (start) => {
		const out = [];
		let s = start;
		let guard = 0;
		while (s !== ENDOFCHAIN && s !== FREESECT && guard++ < fat.length + 1) {
			out.push(s);
			s = fat[s] ?? ENDOFCHAIN;
		}
		return out;
	};
	const readChain = (start, size) => {
		const sectors = chain(start);
		const buf = new Uint8Array(sectors.length * sectorSize);
		let off = 0;
		for (const s of sectors) {
			buf.set(readSector(s), off);
			off += sectorSize;
		}
		return size >= 0 ? buf.subarray(0, size) : buf;
	};
	const dirBytes = readChain(firstDirSector, -1);
	const dirView = new DataView(dirBytes.buffer, dirBytes.byteOffset, dirBytes.byteLength);
	const entries = [];
	for (let off = 0; off + 128 <= dirBytes.length; off += 128) {
		const type = dirBytes[off + 66];
		if (type === 0) continue;
		const nameLen = dirView.getUint16(off + 64, true);
		let name = "";
		for (let i = 0; i + 1 < nameLen; i += 2) {
			const code = dirView.getUint16(off + i, true);
			if (code === 0) break;
			name += String.fromCharCode(code);
		}
		const startSector = dirView.getUint32(off + 116, true);
		const size = dirView.getUint32(off + 120, true);
		entries.push({
			name,
			type,
			startSector,
			size
		});
	}
	const root = entries.find((e) => e.type === 5);
	if (!root) throw new ParseError("CFB: missing root entry");
	const miniStream = readChain(root.startSector, root.size);
	const miniFat = [];
	if (numMiniFatSectors > 0 && firstMiniFatSector !== ENDOFCHAIN) {
		const mfBytes = readChain(firstMiniFatSector, numMiniFatSectors * sectorSize);
		const mfView = new DataView(mfBytes.buffer, mfBytes.byteOffset, mfBytes.byteLength);
		for (let i = 0; i < mfBytes.length / 4; i++) miniFat.push(mfView.getUint32(i * 4, true));
	}
	const readMini = (start, size) => {
		if (size < 0 || size > miniStream.length) throw new ParseError("CFB: mini stream size out of range");
		const out = new Uint8Array(size);
		let s = start;
		let off = 0;
		let guard = 0;
		while (s !== ENDOFCHAIN && s !== FREESECT && off < size && guard++ < miniFat.length + 1) {
			const from = s * miniSectorSize;
			const take = Math.min(miniSectorSize, size - off);
			out.set(miniStream.subarray(from, from + take), off);
			off += take;
			s = miniFat[s] ?? ENDOFCHAIN;
		}
		return out;
	};
	const streams = new Map();
	for (const e of entries) {
		if (e.type !== 2) continue;
		const cutoff = miniCutoff || MINI_CUTOFF;
		streams.set(e.name, e.size < cutoff ? readMini(e.startSector, e.size) : readChain(e.startSector, e.size));
	}
	return streams;
}
// node_modules/hucre/dist/xlsx/crypto/agile.mjs
const BLOCK_VERIFIER_INPUT = new Uint8Array([
	254,
	167,
	210,
	118,
	59,
	75,
	158,
	121
]);
const BLOCK_VERIFIER_VALUE = new Uint8Array([
	215,
	170,
	15,
	109,
	48,
	97,
	52,
	78
]);
const BLOCK_KEY_VALUE = new Uint8Array([
	20,
	110,
	11,
	231,
	171,
	172,
	208,
	214
]);
const BLOCK_HMAC_KEY = new Uint8Array([
	95,
	178,
	173,
	1,
	12,
	185,
	225,
	246
]);
const BLOCK_HMAC_VALUE = new Uint8Array([
	160,
	103,
	127,
	2,
	178,
	44,
	132,
	51
]);
const SEGMENT = 4096;
const ZERO_IV = new Uint8Array(16);
async function decryptAgile(data, password) {
	let streams;
	try {
		streams = readCfb(data);
	} catch (err) {
		throw new DecryptionError("Not a valid encrypted workbook container.", { cause: err });
	}
	const info = streams.get("EncryptionInfo");
	const pkg = streams.get("EncryptedPackage");
	if (!info || !pkg) throw new DecryptionError("Encrypted workbook missing EncryptionInfo/EncryptedPackage.");
	const major = info[0] | info[1] << 8;
	const minor = info[2] | info[3] << 8;
	if (major !== 4 || minor !== 4) throw new DecryptionError(`Unsupported encryption (version ${major}.${minor}); only ECMA-376 Agile is supported.`);
	const xml = new TextDecoder("utf-8").decode(info.subarray(8));
	const key = parseKeyEncryptor(xml);
	const keyData = parseKeyData(xml);
	const secretKey = await deriveSecretKey(password, key);
	if (!secretKey) throw new DecryptionError("Incorrect password.");
	await verifyDataIntegrity(xml, pkg, secretKey, keyData);
	return decryptPackage(pkg, secretKey, keyData);
}
async function verifyDataIntegrity(xml, pkg, secretKey, keyData) {
	const tag = getElementTag(xml, "dataIntegrity");
	if (!tag) return;
	if (keyData.hashAlgorithm !== "SHA-512") return;
	const encHmacKey = base64Decode(getAttr(tag, "encryptedHmacKey"));
	const encHmacValue = base64Decode(getAttr(tag, "encryptedHmacValue"));
	if (encHmacKey.length === 0 || encHmacValue.length === 0) return;
	const ivKey = await iv(keyData.saltValue, BLOCK_HMAC_KEY, keyData.hashAlgorithm, keyData.blockSize);
	const ivVal = await iv(keyData.saltValue, BLOCK_HMAC_VALUE, keyData.hashAlgorithm, keyData.blockSize);
	const hmacKey = await aesDecrypt(secretKey, ivKey, encHmacKey);
	const expected = await aesDecrypt(secretKey, ivVal, encHmacValue);
	const actual = await hmacSha512(hmacKey, pkg);
	const n = Math.min(actual.length, expected.length);
	let diff = actual.length === 0 ? 1 : 0;
	for (let i = 0; i < n; i++) diff |= actual[i] ^ expected[i];
	if (diff !== 0) throw new DecryptionError("Encrypted package failed integrity check (HMAC mismatch).");
}
function utf16le(s) {
	const out = new Uint8Array(s.length * 2);
	const dv = new DataView(out.buffer);
	for (let i = 0; i < s.length; i++) dv.setUint16(i * 2, s.charCodeAt(i), true);
	return out;
}
async function passwordChain(password, salt, spinCount, algo) {
	let h = await digest(algo, concat([salt, utf16le(password)]));
	const counter = new Uint8Array(4);
	const cv = new DataView(counter.buffer);
	for (let i = 0; i < spinCount; i++) {
		cv.setUint32(0, i, true);
		h = await digest(algo, concat([counter, h]));
	}
	return h;
}
async function deriveBlockKey(chain, blockKey, keyBytes, algo) {
	return fitKey(await digest(algo, concat([chain, blockKey])), keyBytes);
}
function fitKey(hashBytes, keyBytes) {
	if (hashBytes.length >= keyBytes) return hashBytes.subarray(0, keyBytes);
	const out = new Uint8Array(keyBytes).fill(54);
	out.set(hashBytes, 0);
	return out;
}
async function deriveSecretKey(password, key) {
	const chain = await passwordChain(password, key.saltValue, key.spinCount, key.hashAlgorithm);
	const kVin = await deriveBlockKey(chain, BLOCK_VERIFIER_INPUT, key.keyBytes, key.hashAlgorithm);
	const kVval = await deriveBlockKey(chain, BLOCK_VERIFIER_VALUE, key.keyBytes, key.hashAlgorithm);
	const kVkey = await deriveBlockKey(chain, BLOCK_KEY_VALUE, key.keyBytes, key.hashAlgorithm);
	const verifierInput = await aesDecrypt(kVin, key.saltValue, key.encryptedVerifierHashInput);
	const expectedHash = await aesDecrypt(kVval, key.saltValue, key.encryptedVerifierHashValue);
	const actualHash = await digest(key.hashAlgorithm, verifierInput);
	const hashLen = Math.min(actualHash.length, expectedHash.length);
	if (!bytesEqual(actualHash.subarray(0, hashLen), expectedHash.subarray(0, hashLen))) return null;
	return (await aesDecrypt(kVkey, key.saltValue, key.encryptedKeyValue)).subarray(0, key.keyBytes);
}
async function iv(salt, blockKey, algo, blockSize) {
	return fitIv(await digest(algo, concat([salt, blockKey])), blockSize);
}
function fitIv(h, blockSize) {
	if (h.length >= blockSize) return h.subarray(0, blockSize);
	const out = new Uint8Array(blockSize).fill(54);
	out.set(h, 0);
	return out;
}
async function decryptPackage(pkg, secretKey, keyData) {
	const totalSize = Number(new DataView(pkg.buffer, pkg.byteOffset, 8).getBigUint64(0, true));
	const cipher = pkg.subarray(8);
	const out = new Uint8Array(Math.ceil(cipher.length / SEGMENT) * SEGMENT);
	const counter = new Uint8Array(4);
	const cv = new DataView(counter.buffer);
	let off = 0;
	let segIndex = 0;
	while (off < cipher.length) {
		const chunk = cipher.subarray(off, Math.min(off + SEGMENT, cipher.length));
		cv.setUint32(0, segIndex, true);
		const plain = await aesDecrypt(secretKey, fitIv(await digest(keyData.hashAlgorithm, concat([keyData.saltValue, counter])), keyData.blockSize), chunk);
		out.set(plain, off);
		off += SEGMENT;
		segIndex++;
	}
	return out.subarray(0, totalSize);
}
const bs = (u) => u;
async function digest(algo, data) {
	return new Uint8Array(await crypto.subtle.digest(algo, bs(data)));
}
async function importAesKey(raw) {
	return crypto.subtle.importKey("raw", bs(raw), { name: "AES-CBC" }, false, ["encrypt", "decrypt"]);
}
async function ecbBlock(key, block) {
	return new Uint8Array(await crypto.subtle.encrypt({
		name: "AES-CBC",
		iv: bs(ZERO_IV)
	}, key, bs(block))).subarray(0, 16);
}
async function aesDecryptRaw(key, ivBytes, data) {
	if (data.length === 0) return new Uint8Array(0);
	const last = data.subarray(data.length - 16);
	const x = new Uint8Array(16);
	for (let i = 0; i < 16; i++) x[i] = last[i] ^ 16;
	const ext = concat([data, await ecbBlock(key, x)]);
	return new Uint8Array(await crypto.subtle.decrypt({
		name: "AES-CBC",
		iv: bs(ivBytes)
	}, key, bs(ext))).subarray(0, data.length);
}
async function aesDecrypt(rawKey, ivBytes, data) {
	return aesDecryptRaw(await importAesKey(rawKey), ivBytes, data);
}
async function hmacSha512(rawKey, data) {
	const key = await crypto.subtle.importKey("raw", bs(rawKey), {
		name: "HMAC",
		hash: "SHA-512"
	}, false, ["sign"]);
	return new Uint8Array(await crypto.subtle.sign("HMAC", key, bs(data)));
}
function getElementTag(xml, local) {
	const m = new RegExp(`<(?:\\w+:)?${local}\\b[^>]*?/?>`).exec(xml);
	return m ? m[0] : null;
}
function getAttr(tag, name) {
	const m = new RegExp(`\\b${name}="([^"]*)"`).exec(tag);
	return m ? m[1] : "";
}
const HASH_NAME_MAP = {
	SHA512: "SHA-512",
	SHA384: "SHA-384",
	SHA256: "SHA-256",
	SHA1: "SHA-1"
};
function mapHash(name) {
	return HASH_NAME_MAP[name] ?? "SHA-512";
}
function parseKeyData(xml) {
	const tag = getElementTag(xml, "keyData");
	if (!tag) throw new DecryptionError("EncryptionInfo missing keyData.");
	return {
		saltValue: base64Decode(getAttr(tag, "saltValue")),
		hashAlgorithm: mapHash(getAttr(tag, "hashAlgorithm")),
		keyBytes: parseInt(getAttr(tag, "keyBits"), 10) / 8,
		blockSize: parseInt(getAttr(tag, "blockSize"), 10)
	};
}
function parseKeyEncryptor(xml) {
	const tag = getElementTag(xml, "encryptedKey");
	if (!tag) throw new DecryptionError("EncryptionInfo missing encryptedKey.");
	const rawSpinCount = parseInt(getAttr(tag, "spinCount"), 10);
	if (!Number.isFinite(rawSpinCount) || rawSpinCount < 0) throw new DecryptionError("EncryptionInfo has an invalid spinCount.");
	if (rawSpinCount > 1e7) throw new DecryptionError(`EncryptionInfo spinCount ${rawSpinCount} exceeds the maximum of ${MAX_SPIN_COUNT}.`);
	return {
		saltValue: base64Decode(getAttr(tag, "saltValue")),
		hashAlgorithm: mapHash(getAttr(tag, "hashAlgorithm")),
		keyBytes: parseInt(getAttr(tag, "keyBits"), 10) / 8,
		blockSize: parseInt(getAttr(tag, "blockSize"), 10),
		spinCount: rawSpinCount,
		encryptedVerifierHashInput: base64Decode(getAttr(tag, "encryptedVerifierHashInput")),
		encryptedVerifierHashValue: base64Decode(getAttr(tag, "encryptedVerifierHashValue")),
		encryptedKeyValue: base64Decode(getAttr(tag, "encryptedKeyValue"))
	};
}
function bytesEqual(a, b) {
	if (a.length !== b.length) return false;
	let diff = 0;
	for (let i = 0; i < a.length; i++) diff |= a[i] ^ b[i];
	return diff === 0;
}
function concat(chunks) {
	let total = 0;
	for (const c of chunks) total += c.length;
	const out = new Uint8Array(total);
	let off = 0;
	for (const c of chunks) {
		out.set(c, off);
		off += c.length;
	}
	return out;
}
const B64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
function base64Decode(s) {
	const clean = s.replace(/[^A-Za-z0-9+/]/g, "");
	const len = Math.floor(clean.length * 3 / 4);
	const out = new Uint8Array(len);
	let bits = 0;
	let acc = 0;
	let oi = 0;
	for (let i = 0; i < clean.length; i++) {
		acc = acc << 6 | B64.indexOf(clean[i]);
		bits += 6;
		if (bits >= 8) {
			bits -= 8;
			out[oi++] = acc >> bits & 255;
		}
	}
	return out.subarray(0, oi);
}
// node_modules/hucre/dist/zip/byte-limit.mjs
function byteLimitStream(maxBytes) {
	let total = 0;
	return new TransformStream({ transform(chunk, controller) {
		total += chunk.length;
		if (total > maxBytes) throw new ZipError(`Decompressed size exceeds limit of ${maxBytes} bytes (possible zip bomb)`);
		controller.enqueue(chunk);
	} });
}
// node_modules/hucre/dist/zip/deflate.mjs
const crcTable = (() => {
	const table = new Uint32Array(256);
	for (let i = 0; i < 256; i++) {
		let c = i;
		for (let j = 0; j < 8; j++) c = c & 1 ? 0xedb88320 ^ c >>> 1 : c >>> 1;
		table[i] = c;
	}
	return table;
})();
const CRC32_INIT = 0xffffffff;
function crc32Update(state, data) {
	let crc = state;
	for (let i = 0; i < data.length; i++) crc = crcTable[(crc ^ data[i]) & 255] ^ crc >>> 8;
	return crc >>> 0;
}
function crc32Final(state) {
	return (state ^ 0xffffffff) >>> 0;
}
function crc32(data) {
	return crc32Final(crc32Update(CRC32_INIT, data));
}
var BitReader = class {
	data;
	pos = 0;
	bitBuf = 0;
	bitCount = 0;
	constructor(data) {
		this.data = data;
	}
	readBits(n) {
		while (this.bitCount < n) {
			if (this.pos >= this.data.length) throw new Error("Unexpected end of DEFLATE data");
			this.bitBuf |= this.data[this.pos++] << this.bitCount;
			this.bitCount += 8;
		}
		const val = this.bitBuf & (1 << n) - 1;
		this.bitBuf >>>= n;
		this.bitCount -= n;
		return val;
	}
	alignToByte() {
		this.bitBuf = 0;
		this.bitCount = 0;
	}
	readByte() {
		if (this.pos >= this.data.length) throw new Error("Unexpected end of DEFLATE data");
		return this.data[this.pos++];
	}
	readUint16LE() {
		return this.readByte() | this.readByte() << 8;
	}
	get offset() {
		return this.pos;
	}
	get available() {
		return this.pos < this.data.length || this.bitCount > 0;
	}
};
function buildHuffmanTree(codeLengths, maxSymbol) {
	const maxBits = 15;
	const counts = new Uint16Array(16);
	for (let i = 0; i < maxSymbol; i++) if (codeLengths[i]) counts[codeLengths[i]]++;
	const offsets = new Uint16Array(16);
	for (let i = 1; i < maxBits; i++) offsets[i + 1] = offsets[i] + counts[i];
	const totalSymbols = offsets[maxBits] + counts[maxBits];
	const symbols = new Uint16Array(totalSymbols);
	for (let i = 0; i < maxSymbol; i++) if (codeLengths[i]) symbols[offsets[codeLengths[i]]++] = i;
	return {
		counts,
		symbols
	};
}
function decodeSymbol(reader, tree) {
	let code = 0;
	let first = 0;
	let index = 0;
	for (let len = 1; len <= 15; len++) {
		code |= reader.readBits(1);
		const count = tree.counts[len];
		if (code < first + count) return tree.symbols[index + (code - first)];
		index += count;
		first = first + count << 1;
		code <<= 1;
	}
	throw new Error("Invalid Huffman code");
}
const fixedLitLenTree = (() => {
	const lengths = new Uint8Array(288);
	for (let i = 0; i <= 143; i++) lengths[i] = 8;
	for (let i = 144; i <= 255; i++) lengths[i] = 9;
	for (let i = 256; i <= 279; i++) lengths[i] = 7;
	for (let i = 280; i <= 287; i++) lengths[i] = 8;
	return buildHuffmanTree(lengths, 288);
})();
const fixedDistTree = (() => {
	const lengths = new Uint8Array(32);
	for (let i = 0; i < 32; i++) lengths[i] = 5;
	return buildHuffmanTree(lengths, 32);
})();
const lengthBase = [
	3,
	4,
	5,
	6,
	7,
	8,
	9,
	10,
	11,
	13,
	15,
	17,
	19,
	23,
	27,
	31,
	35,
	43,
	51,
	59,
	67,
	83,
	99,
	115,
	131,
	163,
	195,
	227,
	258
];
const lengthExtra = [
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	0,
	1,
	1,
	1,
	1,
	2,
	2,
	2,
	2,
	3,
	3,
	3,
	3,
	4,
	4,
	4,
	4,
	5,
	5,
	5,
	5,
	0
];
const distBase = [
	1,
	2,
	3,
	4,
	5,
	7,
	9,
	13,
	17,
	25,
	33,
	49,
	65,
	97,
	129,
	193,
	257,
	385,
	513,
	769,
	1025,
	1537,
	2049,
	3073,
	4097,
	6145,
	8193,
	12289,
	16385,
	24577
];
const distExtra = [
	0,
	0,
	0,
	0,
	1,
	1,
	2,
	2,
	3,
	3,
	4,
	4,
	5,
	5,
	6,
	6,
	7,
	7,
	8,
	8,
	9,
	9,
	10,
	10,
	11,
	11,
	12,
	12,
	13,
	13
];
const codeLengthOrder = [
	16,
	17,
	18,
	0,
	8,
	7,
	9,
	6,
	10,
	5,
	11,
	4,
	12,
	3,
	13,
	2,
	14,
	1,
	15
];
function inflate(data, maxBytes = MAX_DECOMPRESSED_BYTES) {
	const reader = new BitReader(data);
	let output = new Uint8Array(data.length * 3 || 1024);
	let outPos = 0;
	function ensureCapacity(needed) {
		if (outPos + needed > maxBytes) throw new ZipError(`Decompressed size exceeds limit of ${maxBytes} bytes (possible zip bomb)`);
		if (outPos + needed > output.length) {
			let newSize = output.length * 2;
			while (outPos + needed > newSize) newSize *= 2;
			if (newSize > maxBytes) newSize = maxBytes;
			const newBuf = new Uint8Array(newSize);
			newBuf.set(output);
			output = newBuf;
		}
	}
	function writeByte(b) {
		ensureCapacity(1);
		output[outPos++] = b;
	}
	function copyFromOutput(distance, length) {
		ensureCapacity(length);
		let srcPos = outPos - distance;
		for (let i = 0; i < length; i++) output[outPos++] = output[srcPos++];
	}
	function inflateBlock(litLenTree, distTree) {
		for (;;) {
			const sym = decodeSymbol(reader, litLenTree);
			if (sym < 256) writeByte(sym);
			else if (sym === 256) return;
			else {
				const lenIdx = sym - 257;
				const length = lengthBase[lenIdx] + reader.readBits(lengthExtra[lenIdx]);
				const distSym = decodeSymbol(reader, distTree);
				copyFromOutput(distBase[distSym] + reader.readBits(distExtra[distSym]), length);
			}
		}
	}
	let bfinal = 0;
	do {
		bfinal = reader.readBits(1);
		const btype = reader.readBits(2);
		if (btype === 0) {
			reader.alignToByte();
			const len = reader.readUint16LE();
			reader.readUint16LE();
			ensureCapacity(len);
			for (let i = 0; i < len; i++) output[outPos++] = reader.readByte();
		} else if (btype === 1) inflateBlock(fixedLitLenTree, fixedDistTree);
		else if (btype === 2) {
			const hlit = reader.readBits(5) + 257;
			const hdist = reader.readBits(5) + 1;
			const hclen = reader.readBits(4) + 4;
			const codeLenCodeLens = new Uint8Array(19);
			for (let i = 0; i < hclen; i++) codeLenCodeLens[codeLengthOrder[i]] = reader.readBits(3);
			const codeLenTree = buildHuffmanTree(codeLenCodeLens, 19);
			const totalCodes = hlit + hdist;
			const allLengths = new Uint8Array(totalCodes);
			let idx = 0;
			while (idx < totalCodes) {
				const sym = decodeSymbol(reader, codeLenTree);
				if (sym < 16) allLengths[idx++] = sym;
				else if (sym === 16) {
					const repeat = reader.readBits(2) + 3;
					const prev = idx > 0 ? allLengths[idx - 1] : 0;
					for (let i = 0; i < repeat; i++) allLengths[idx++] = prev;
				} else if (sym === 17) {
					const repeat = reader.readBits(3) + 3;
					for (let i = 0; i < repeat; i++) allLengths[idx++] = 0;
				} else if (sym === 18) {
					const repeat = reader.readBits(7) + 11;
					for (let i = 0; i < repeat; i++) allLengths[idx++] = 0;
				}
			}
			const litLenLengths = allLengths.subarray(0, hlit);
			const distLengths = allLengths.subarray(hlit, hlit + hdist);
			inflateBlock(buildHuffmanTree(litLenLengths, hlit), buildHuffmanTree(distLengths, hdist));
		} else throw new Error(`Invalid DEFLATE block type: ${btype}`);
	} while (bfinal === 0);
	return output.subarray(0, outPos);
}
// node_modules/hucre/dist/zip/reader.mjs
const SIG_LOCAL_FILE = 67324752;
const SIG_CENTRAL_DIR = 33639248;
const SIG_END_OF_CENTRAL_DIR = 0x6054b50;
const SIG_DATA_DESCRIPTOR = 0x8074b50;
const SIG_ZIP64_EOCD = 0x6064b50;
const SIG_ZIP64_EOCD_LOCATOR = 0x7064b50;
const ZIP64_SENTINEL = 0xffffffff;
const ZIP64_SENTINEL_16 = 65535;
const ZIP64_EXTRA_ID = 1;
let hasDecompressionStream;
function checkDecompressionStream() {
	if (hasDecompressionStream === void 0) try {
		hasDecompressionStream = typeof DecompressionStream !== "undefined" && typeof ReadableStream !== "undefined" && typeof Response !== "undefined";
	} catch {
		hasDecompressionStream = false;
	}
	return hasDecompressionStream;
}
async function decompressDeflateRaw(data, maxBytes = MAX_DECOMPRESSED_BYTES) {
	if (checkDecompressionStream()) try {
		const ds = new DecompressionStream("deflate-raw");
		const writer = ds.writable.getWriter();
		const reader = ds.readable.getReader();
		writer.write(data).catch(() => {});
		writer.close().catch(() => {});
		const chunks = [];
		let totalLen = 0;
		for (;;) {
			const { done, value } = await reader.read();
			if (done) break;
			totalLen += value.length;
			if (totalLen > maxBytes) {
				try {
					await reader.cancel();
				} catch {}
				throw new ZipError(`Decompressed size exceeds limit of ${maxBytes} bytes (possible zip bomb)`);
			}
			chunks.push(value);
		}
		const result = new Uint8Array(totalLen);
		let offset = 0;
		for (const chunk of chunks) {
			result.set(chunk, offset);
			offset += chunk.length;
		}
		return result;
	} catch (err) {
		if (err instanceof ZipError) throw err;
	}
	return inflate(data, maxBytes);
}
var ZipReader = class {
	data;
	view;
	centralDir = [];
	entryMap = new Map();
	constructor(data) {
		this.data = data;
		if (data.length < 22) throw new ZipError("Data too small to be a valid ZIP archive");
		this.view = new DataView(data.buffer, data.byteOffset, data.byteLength);
		this.readEndOfCentralDir();
	}
	entries() {
		return this.centralDir.map((e) => e.fileName);
	}
	has(path) {
		return this.entryMap.has(path);
	}
	async extract(path) {
		const entry = this.entryMap.get(path);
		if (!entry) throw new ZipError(`Entry not found: ${path}`);
		return this.extractEntry(entry);
	}
	extractStream(path) {
		const entry = this.entryMap.get(path);
		if (!entry) throw new ZipError(`Entry not found: ${path}`);
		return this.extractEntryStream(entry);
	}
	async extractAll() {
		const result = new Map();
		for (const entry of this.centralDir) {
			if (entry.fileName.endsWith("/")) continue;
			const data = await this.extractEntry(entry);
			result.set(entry.fileName, data);
		}
		return result;
	}
	readEndOfCentralDir() {
		const minOffset = Math.max(0, this.data.length - 65557);
		let eocdOffset = -1;
		for (let i = this.data.length - 22; i >= minOffset; i--) if (this.view.getUint32(i, true) === SIG_END_OF_CENTRAL_DIR) {
			eocdOffset = i;
			break;
		}
		if (eocdOffset === -1) throw new ZipError("End of Central Directory not found — not a valid ZIP file");
		let centralDirSize = this.view.getUint32(eocdOffset + 12, true);
		let centralDirOffset = this.view.getUint32(eocdOffset + 16, true);
		let entryCount = this.view.getUint16(eocdOffset + 10, true);
		if (entryCount === ZIP64_SENTINEL_16 || centralDirSize === ZIP64_SENTINEL || centralDirOffset === ZIP64_SENTINEL) {
			const zip64 = this.readZip64EndOfCentralDir(eocdOffset);
			entryCount = zip64.entryCount;
			centralDirSize = zip64.centralDirSize;
			centralDirOffset = zip64.centralDirOffset;
		}
		this.readCentralDirectory(centralDirOffset, centralDirSize, entryCount);
	}
	readZip64EndOfCentralDir(eocdOffset) {
		const locatorOffset = eocdOffset - 20;
		if (locatorOffset < 0 || this.view.getUint32(locatorOffset, true) !== SIG_ZIP64_EOCD_LOCATOR) throw new ZipError("ZIP64 End of Central Directory locator not found");
		const recordOffset = this.readUint64(locatorOffset + 8, "ZIP64 EOCD offset");
		if (recordOffset + 56 > this.data.length) throw new ZipError("ZIP64 End of Central Directory record extends beyond file");
		if (this.view.getUint32(recordOffset, true) !== SIG_ZIP64_EOCD) throw new ZipError("Invalid ZIP64 End of Central Directory signature");
		return {
			entryCount: this.readUint64(recordOffset + 32, "ZIP64 entry count"),
			centralDirSize: this.readUint64(recordOffset + 40, "ZIP64 central directory size"),
			centralDirOffset: this.readUint64(recordOffset + 48, "ZIP64 central directory offset")
		};
	}
	readUint64(offset, what) {
		if (offset + 8 > this.data.length) throw new ZipError(`${what} extends beyond file`);
		const value = this.view.getBigUint64(offset, true);
		if (value > BigInt(Number.MAX_SAFE_INTEGER)) throw new ZipError(`${what} (${value}) exceeds the addressable range`);
		return Number(value);
	}
	readCentralDirectory(offset, _size, expectedCount) {
		let pos = offset;
		for (let i = 0; i < expectedCount; i++) {
			if (pos + 46 > this.data.length) throw new ZipError("Central Directory entry extends beyond file");
			const sig = this.view.getUint32(pos, true);
			if (sig !== SIG_CENTRAL_DIR) throw new ZipError(`Invalid Central Directory signature at offset ${pos}: 0x${sig.toString(16)}`);
			const generalFlag = this.view.getUint16(pos + 8, true);
			const compressionMethod = this.view.getUint16(pos + 10, true);
			const entryCrc32 = this.view.getUint32(pos + 16, true);
			let compressedSize = this.view.getUint32(pos + 20, true);
			let uncompressedSize = this.view.getUint32(pos + 24, true);
			const fileNameLength = this.view.getUint16(pos + 28, true);
			const extraFieldLength = this.view.getUint16(pos + 30, true);
			const commentLength = this.view.getUint16(pos + 32, true);
			let localHeaderOffset = this.view.getUint32(pos + 42, true);
			const fileNameBytes = this.data.subarray(pos + 46, pos + 46 + fileNameLength);
			const fileName = new TextDecoder().decode(fileNameBytes);
			if (compressedSize === ZIP64_SENTINEL || uncompressedSize === ZIP64_SENTINEL || localHeaderOffset === ZIP64_SENTINEL) {
				const zip64 = this.readZip64Extra(pos + 46 + fileNameLength, extraFieldLength, uncompressedSize === ZIP64_SENTINEL, compressedSize === ZIP64_SENTINEL, localHeaderOffset === ZIP64_SENTINEL, fileName);
				if (zip64.uncompressedSize !== void 0) uncompressedSize = zip64.uncompressedSize;
				if (zip64.compressedSize !== void 0) compressedSize = zip64.compressedSize;
				if (zip64.localHeaderOffset !== void 0) localHeaderOffset = zip64.localHeaderOffset;
			}
			const hasDataDescriptor = (generalFlag & 8) !== 0;
			const entry = {
				fileName,
				compressionMethod,
				compressedSize,
				uncompressedSize,
				crc32: entryCrc32,
				localHeaderOffset,
				hasDataDescriptor
			};
			this.centralDir.push(entry);
			this.entryMap.set(fileName, entry);
			pos += 46 + fileNameLength + extraFieldLength + commentLength;
		}
	}
	readZip64Extra(offset, length, wantUncompressed, wantCompressed, wantOffset, fileName) {
		const end = Math.min(offset + length, this.data.length);
		let pos = offset;
		while (pos + 4 <= end) {
			const headerId = this.view.getUint16(pos, true);
			const dataSize = this.view.getUint16(pos + 2, true);
			const dataStart = pos + 4;
			if (headerId !== ZIP64_EXTRA_ID) {
				pos = dataStart + dataSize;
				continue;
			}
			const dataEnd = dataStart + dataSize;
			let cursor = dataStart;
			const result = {};
			const take = (what) => {
				if (cursor + 8 > dataEnd) throw new ZipError(`Truncated ZIP64 extra field for entry: ${fileName}`);
				const value = this.readUint64(cursor, what);
				cursor += 8;
				return value;
			};
			if (wantUncompressed) result.uncompressedSize = take("ZIP64 uncompressed size");
			if (wantCompressed) result.compressedSize = take("ZIP64 compressed size");
			if (wantOffset) result.localHeaderOffset = take("ZIP64 local header offset");
			return result;
		}
		throw new ZipError(`Missing ZIP64 extra field for entry: ${fileName}`);
	}
	async extractEntry(entry) {
		const pos = entry.localHeaderOffset;
		if (pos + 30 > this.data.length) throw new ZipError("Local file header extends beyond file");
		if (this.view.getUint32(pos, true) !== SIG_LOCAL_FILE) throw new ZipError(`Invalid local file header signature at offset ${pos}`);
		const fileNameLength = this.view.getUint16(pos + 26, true);
		const extraFieldLength = this.view.getUint16(pos + 28, true);
		const dataStart = pos + 30 + fileNameLength + extraFieldLength;
		let { compressedSize, uncompressedSize, crc32: expectedCrc } = entry;
		if (entry.hasDataDescriptor && compressedSize === 0) {
			const localCompressedSize = this.view.getUint32(pos + 18, true);
			if (localCompressedSize > 0 && localCompressedSize !== ZIP64_SENTINEL) compressedSize = localCompressedSize;
			const localUncompressedSize = this.view.getUint32(pos + 22, true);
			if (localUncompressedSize > 0 && localUncompressedSize !== ZIP64_SENTINEL) uncompressedSize = localUncompressedSize;
			if (compressedSize === 0) {
				const found = this.findDataDescriptor(dataStart);
				if (found) {
					expectedCrc = found.crc;
					compressedSize = found.compressedSize;
					uncompressedSize = found.uncompressedSize;
				}
			}
		}
		if (dataStart + compressedSize > this.data.length) throw new ZipError(`Compressed data extends beyond file for entry: ${entry.fileName}`);
		const compressedData = this.data.subarray(dataStart, dataStart + compressedSize);
		let result;
		if (entry.compressionMethod === 0) result = compressedData;
		else if (entry.compressionMethod === 8) {
			if (compressedSize === 0 && uncompressedSize === 0) result = new Uint8Array(0);
			else result = await decompressDeflateRaw(compressedData, uncompressedSize > 0 ? Math.min(uncompressedSize, MAX_DECOMPRESSED_BYTES) : MAX_DECOMPRESSED_BYTES);
		} else throw new ZipError(`Unsupported compression method ${entry.compressionMethod} for entry: ${entry.fileName}`);
		if (expectedCrc !== 0 && result.length > 0) {
			const actualCrc = crc32(result);
			if (actualCrc !== expectedCrc) throw new ZipError(`CRC-32 mismatch for ${entry.fileName}: expected 0x${expectedCrc.toString(16)}, got 0x${actualCrc.toString(16)}`);
		}
		return result;
	}
	extractEntryStream(entry) {
		const pos = entry.localHeaderOffset;
		if (pos + 30 > this.data.length) throw new ZipError("Local file header extends beyond file");
		if (this.view.getUint32(pos, true) !== SIG_LOCAL_FILE) throw new ZipError(`Invalid local file header signature at offset ${pos}`);
		const fileNameLength = this.view.getUint16(pos + 26, true);
		const extraFieldLength = this.view.getUint16(pos + 28, true);
		const dataStart = pos + 30 + fileNameLength + extraFieldLength;
		let { compressedSize } = entry;
		if (entry.hasDataDescriptor && compressedSize === 0) {
			const localCompressedSize = this.view.getUint32(pos + 18, true);
			if (localCompressedSize > 0 && localCompressedSize !== ZIP64_SENTINEL) compressedSize = localCompressedSize;
			if (compressedSize === 0) {
				const found = this.findDataDescriptor(dataStart);
				if (found) compressedSize = found.compressedSize;
			}
		}
		if (dataStart + compressedSize > this.data.length) throw new ZipError(`Compressed data extends beyond file for entry: ${entry.fileName}`);
		const compressedData = this.data.subarray(dataStart, dataStart + compressedSize);
		if (entry.compressionMethod === 0) return new ReadableStream({ start(controller) {
			controller.enqueue(compressedData);
			controller.close();
		} });
		if (entry.compressionMethod === 8) {
			if (compressedSize === 0 && entry.uncompressedSize === 0) return new ReadableStream({ start(controller) {
				controller.close();
			} });
			const declaredCap = entry.uncompressedSize > 0 ? Math.min(entry.uncompressedSize, MAX_DECOMPRESSED_BYTES) : MAX_DECOMPRESSED_BYTES;
			if (checkDecompressionStream()) return new ReadableStream({ start(controller) {
				controller.enqueue(compressedData);
				controller.close();
			} }).pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(byteLimitStream(declaredCap));
			const inflated = inflate(compressedData, declaredCap);
			return new ReadableStream({ start(controller) {
				controller.enqueue(inflated);
				controller.close();
			} });
		}
		throw new ZipError(`Unsupported compression method ${entry.compressionMethod} for entry: ${entry.fileName}`);
	}
	findDataDescriptor(dataStart) {
		for (let pos = dataStart; pos < this.data.length - 16; pos++) if (this.view.getUint32(pos, true) === SIG_DATA_DESCRIPTOR) return {
			crc: this.view.getUint32(pos + 4, true),
			compressedSize: this.view.getUint32(pos + 8, true),
			uncompressedSize: this.view.getUint32(pos + 12, true)
		};
		return null;
	}
};
// node_modules/hucre/dist/xlsx/content-types.mjs
function parseContentTypes(xml) {
	const doc = parseXml(xml);
	const defaults = new Map();
	const overrides = new Map();
	for (const child of doc.children) {
		if (typeof child === "string") continue;
		const local = child.local || child.tag;
		if (local === "Default") {
			const ext = child.attrs["Extension"];
			const ct = child.attrs["ContentType"];
			if (ext && ct) defaults.set(ext, ct);
		} else if (local === "Override") {
			const partName = child.attrs["PartName"];
			const ct = child.attrs["ContentType"];
			if (partName && ct) overrides.set(partName, ct);
		}
	}
	return {
		defaults,
		overrides
	};
}
// node_modules/hucre/dist/xlsx/shared-strings.mjs
function parseSharedStrings(xml) {
	const doc = parseXml(xml);
	const strings = [];
	for (const child of doc.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "si") strings.push(parseSiElement(child));
	}
	return strings;
}
function parseSiElement(si) {
	const rElements = [];
	let simpleText = null;
	for (const child of si.children) {
		if (typeof child === "string") continue;
		const local = child.local || child.tag;
		if (local === "t") simpleText = extractText(child);
		else if (local === "r") rElements.push(child);
	}
	if (rElements.length === 0) return { text: decodeOoxmlEscapes(simpleText ?? "") };
	const richText = [];
	const textParts = [];
	for (const r of rElements) {
		let runText = "";
		let font;
		for (const rChild of r.children) {
			if (typeof rChild === "string") continue;
			const rLocal = rChild.local || rChild.tag;
			if (rLocal === "t") runText = extractText(rChild);
			else if (rLocal === "rPr") font = parseRunProperties(rChild);
		}
		const decodedText = decodeOoxmlEscapes(runText);
		textParts.push(decodedText);
		richText.push(font ? {
			text: decodedText,
			font
		} : { text: decodedText });
	}
	return {
		text: textParts.join(""),
		richText
	};
}
function extractText(tElement) {
	return tElement.text ?? "";
}
function parseRunProperties(rPr) {
	const font = {};
	for (const child of rPr.children) {
		if (typeof child === "string") continue;
		switch (child.local || child.tag) {
			case "b":
				font.bold = child.attrs["val"] !== "0" && child.attrs["val"] !== "false";
				break;
			case "i":
				font.italic = child.attrs["val"] !== "0" && child.attrs["val"] !== "false";
				break;
			case "u": {
				const val = child.attrs["val"];
				if (val === "double") font.underline = "double";
				else if (val === "singleAccounting") font.underline = "singleAccounting";
				else if (val === "doubleAccounting") font.underline = "doubleAccounting";
				else font.underline = true;
				break;
			}
			case "strike":
				font.strikethrough = child.attrs["val"] !== "0" && child.attrs["val"] !== "false";
				break;
			case "sz":
				if (child.attrs["val"]) font.size = Number(child.attrs["val"]);
				break;
			case "rFont":
				if (child.attrs["val"]) font.name = child.attrs["val"];
				break;
			case "color":
				font.color = {};
				if (child.attrs["rgb"]) {
					const raw = child.attrs["rgb"];
					font.color.rgb = raw.length === 8 ? raw.slice(2) : raw;
				}
				if (child.attrs["theme"]) font.color.theme = Number(child.attrs["theme"]);
				if (child.attrs["tint"]) font.color.tint = Number(child.attrs["tint"]);
				if (child.attrs["indexed"]) font.color.indexed = Number(child.attrs["indexed"]);
				break;
			case "vertAlign":
				if (child.attrs["val"] === "superscript" || child.attrs["val"] === "subscript") font.vertAlign = child.attrs["val"];
				break;
			case "family":
				if (child.attrs["val"]) font.family = Number(child.attrs["val"]);
				break;
			case "charset":
				if (child.attrs["val"]) font.charset = Number(child.attrs["val"]);
				break;
			case "scheme": if (child.attrs["val"] === "major" || child.attrs["val"] === "minor" || child.attrs["val"] === "none") font.scheme = child.attrs["val"];
		}
	}
	return font;
}
// node_modules/hucre/dist/_date.mjs
const EPOCH_1900 = Date.UTC(1899, 11, 31);
const EPOCH_1904 = Date.UTC(1904, 0, 1);
const MS_PER_DAY = 864e5;
const LOTUS_BUG_SERIAL = 60;
function serialToDate(serial, is1904) {
	if (is1904) {
		const ms = EPOCH_1904 + Math.round(serial * MS_PER_DAY);
		return new Date(ms);
	}
	if (serial === LOTUS_BUG_SERIAL) return new Date(Date.UTC(1900, 1, 28));
	let adjustedSerial = serial;
	if (serial > LOTUS_BUG_SERIAL) adjustedSerial = serial - 1;
	const ms = EPOCH_1900 + Math.round(adjustedSerial * MS_PER_DAY);
	return new Date(ms);
}
function dateToSerial(date, is1904) {
	const timeMs = date.getTime();
	if (is1904) return (timeMs - EPOCH_1904) / MS_PER_DAY;
	let serial = (timeMs - EPOCH_1900) / MS_PER_DAY;
	if (serial >= LOTUS_BUG_SERIAL) serial += 1;
	return Math.round(serial * 1e10) / 1e10;
}
const DATE_FORMAT_IDS = new Set([
	14,
	15,
	16,
	17,
	18,
	19,
	20,
	21,
	22,
	27,
	28,
	29,
	30,
	31,
	32,
	33,
	34,
	35,
	36,
	45,
	46,
	47,
	50,
	51,
	52,
	53,
	54,
	55,
	56,
	57,
	58
]);
function isDateFormat(numFmt) {
	if (!numFmt) return false;
	const numericId = Number(numFmt);
	if (!Number.isNaN(numericId) && Number.isInteger(numericId) && DATE_FORMAT_IDS.has(numericId)) return true;
	let cleaned = numFmt.replace(/\[[$\-\w]*\]/g, "");
	cleaned = cleaned.replace(/\\./g, "");
	cleaned = cleaned.replace(/"[^"]*"/g, "");
	cleaned = cleaned.replace(/[*_]./g, "");
	if (/^(General|@)$/i.test(cleaned.trim())) return false;
	const lower = cleaned.toLowerCase();
	if (/[hs]/.test(lower)) {
		if (/\bh{1,2}\b|(?:^|[^a-z])h{1,2}(?:[^a-z]|$)/i.test(lower)) return true;
		if (/\bs{1,2}\b|(?:^|[^a-z])s{1,2}(?:[^a-z]|$)/i.test(lower)) return true;
	}
	if (/am\/pm|a\/p/i.test(lower)) return true;
	if (/\[h+\]|\[m+\]|\[s+\]/i.test(numFmt)) return true;
	if (/y{1,4}/.test(lower)) return true;
	if (/d{1,4}/.test(lower)) return true;
	if (/m{3,}/.test(lower)) return true;
	return false;
}
const MONTH_NAMES = [
	"January",
	"February",
	"March",
	"April",
	"May",
	"June",
	"July",
	"August",
	"September",
	"October",
	"November",
	"December"
];
const MONTH_ABBR = [
	"Jan",
	"Feb",
	"Mar",
	"Apr",
	"May",
	"Jun",
	"Jul",
	"Aug",
	"Sep",
	"Oct",
	"Nov",
	"Dec"
];
const DAY_NAMES = [
	"Sunday",
	"Monday",
	"Tuesday",
	"Wednesday",
	"Thursday",
	"Friday",
	"Saturday"
];
const DAY_ABBR = [
	"Sun",
	"Mon",
	"Tue",
	"Wed",
	"Thu",
	"Fri",
	"Sat"
];
function formatDate(date, format, serial) {
	const year = date.getUTCFullYear();
	const month = date.getUTCMonth();
	const day = date.getUTCDate();
	const dayOfWeek = date.getUTCDay();
	let hours = date.getUTCHours();
	const minutes = date.getUTCMinutes();
	const seconds = date.getUTCSeconds();
	const ms = date.getUTCMilliseconds();
	const hasAmPm = /am\/pm|a\/p/i.test(format);
	let ampm = "";
	let displayHours = hours;
	if (hasAmPm) {
		ampm = hours >= 12 ? "PM" : "AM";
		displayHours = hours % 12;
		if (displayHours === 0) displayHours = 12;
	}
	const tokens = tokenize(format);
	const totalSerial = serial !== void 0 && serial > 0 ? serial : 0;
	const totalHours = Math.floor(totalSerial * 24);
	const totalMinutes = Math.floor(totalSerial * 24 * 60);
	const totalSeconds = Math.floor(totalSerial * 24 * 60 * 60);
	const isMinute = Array.from({ length: tokens.length }, () => false);
	for (let t = 0; t < tokens.length; t++) {
		const lt = tokens[t].toLowerCase();
		if (lt !== "m" && lt !== "mm") continue;
		let backHour = false;
		for (let k = t - 1; k >= 0; k--) {
			const lk = tokens[k].toLowerCase();
			if (lk === "h" || lk === "hh" || /^\[h+\]$/.test(lk)) {
				backHour = true;
				break;
			}
			if (/^[ymdhs]+$/.test(lk) || /^\[[ms]+\]$/.test(lk) || lk === "am/pm" || lk === "a/p") break;
		}
		let fwdSecond = false;
		for (let k = t + 1; k < tokens.length; k++) {
			const lk = tokens[k].toLowerCase();
			if (lk === "s" || lk === "ss") {
				fwdSecond = true;
				break;
			}
			if (/^[ymdh]+$/.test(lk) || lk === "am/pm" || lk === "a/p") break;
		}
		isMinute[t] = backHour || fwdSecond;
	}
	let result = "";
	for (let t = 0; t < tokens.length; t++) {
		const token = tokens[t];
		const lower = token.toLowerCase();
		if (token.startsWith("[") && token.endsWith("]")) {
			const inner = lower.slice(1, -1);
			if (/^h+$/.test(inner)) result += String(totalHours).padStart(inner.length, "0");
			else if (/^m+$/.test(inner)) result += String(totalMinutes).padStart(inner.length, "0");
			else if (/^s+$/.test(inner)) result += String(totalSeconds).padStart(inner.length, "0");
			continue;
		}
		switch (lower) {
			case "yyyy":
				result += String(year);
				break;
			case "yy":
				result += String(year % 100).padStart(2, "0");
				break;
			case "mmmm":
				result += MONTH_NAMES[month];
				break;
			case "mmm":
				result += MONTH_ABBR[month];
				break;
			case "mm":
				if (isMinute[t]) result += String(minutes).padStart(2, "0");
				else result += String(month + 1).padStart(2, "0");
				break;
			case "m":
				if (isMinute[t]) result += String(minutes);
				else result += String(month + 1);
				break;
			case "dddd":
				result += DAY_NAMES[dayOfWeek];
				break;
			case "ddd":
				result += DAY_ABBR[dayOfWeek];
				break;
			case "dd":
				result += String(day).padStart(2, "0");
				break;
			case "d":
				result += String(day);
				break;
			case "hh":
				result += String(displayHours).padStart(2, "0");
				break;
			case "h":
				result += String(displayHours);
				break;
			case "ss":
				result += String(seconds).padStart(2, "0");
				break;
			case "s":
				result += String(seconds);
				break;
			case ".0":
			case ".00":
			case ".000":
				{
					const decimals = lower.length - 1;
					const frac = String(ms).padStart(3, "0").slice(0, decimals);
					result += "." + frac;
				}
				break;
			case "am/pm":
				result += ampm;
				break;
			case "a/p":
				result += ampm.charAt(0);
				break;
			default: result += token;
		}
	}
	return result;
}
function tokenize(format) {
	const tokens = [];
	let i = 0;
	while (i < format.length) {
		if (format[i] === "[" && format[i + 1] === "$") {
			const end = format.indexOf("]", i);
			if (end !== -1) {
				i = end + 1;
				continue;
			}
		}
		if (format[i] === "[") {
			const end = format.indexOf("]", i);
			if (end !== -1) {
				const inner = format.slice(i + 1, end);
				if (/^h+$/i.test(inner) || /^m+$/i.test(inner) || /^s+$/i.test(inner)) {
					tokens.push(format.slice(i, end + 1));
					i = end + 1;
					continue;
				}
				i = end + 1;
				continue;
			}
		}
		if (format[i] === "\"") {
			let literal = "";
			i++;
			while (i < format.length && format[i] !== "\"") {
				literal += format[i];
				i++;
			}
			i++;
			tokens.push(literal);
			continue;
		}
		if (format[i] === "\\") {
			i++;
			if (i < format.length) {
				tokens.push(format[i]);
				i++;
			}
			continue;
		}
		if (/^am\/pm/i.test(format.slice(i))) {
			tokens.push(format.slice(i, i + 5));
			i += 5;
			continue;
		}
		if (/^a\/p/i.test(format.slice(i))) {
			tokens.push(format.slice(i, i + 3));
			i += 3;
			continue;
		}
		if (format[i] === "." && i + 1 < format.length && format[i + 1] === "0") {
			let tok = ".";
			let j = i + 1;
			while (j < format.length && format[j] === "0") {
				tok += "0";
				j++;
			}
			tokens.push(tok);
			i = j;
			continue;
		}
		const ch = format[i].toLowerCase();
		if ("ymdhsn".includes(ch)) {
			let tok = "";
			const matchCh = ch;
			while (i < format.length && format[i].toLowerCase() === matchCh) {
				tok += format[i];
				i++;
			}
			tokens.push(tok);
			continue;
		}
		tokens.push(format[i]);
		i++;
	}
	return tokens;
}
// node_modules/hucre/dist/xlsx/styles.mjs
const BUILTIN_NUM_FMTS = {
	0: "General",
	1: "0",
	2: "0.00",
	3: "#,##0",
	4: "#,##0.00",
	5: "$#,##0_);\\($#,##0\\)",
	6: "$#,##0_);[Red]\\($#,##0\\)",
	7: "$#,##0.00_);\\($#,##0.00\\)",
	8: "$#,##0.00_);[Red]\\($#,##0.00\\)",
	9: "0%",
	10: "0.00%",
	11: "0.00E+00",
	12: "# ?/?",
	13: "# ??/??",
	14: "m/d/yyyy",
	15: "d-mmm-yy",
	16: "d-mmm",
	17: "mmm-yy",
	18: "h:mm AM/PM",
	19: "h:mm:ss AM/PM",
	20: "h:mm",
	21: "h:mm:ss",
	22: "m/d/yyyy h:mm",
	37: "#,##0 ;(#,##0)",
	38: "#,##0 ;[Red](#,##0)",
	39: "#,##0.00;(#,##0.00)",
	40: "#,##0.00;[Red](#,##0.00)",
	45: "mm:ss",
	46: "[h]:mm:ss",
	47: "mmss.0",
	48: "##0.0E+0",
	49: "@"
};
const DATE_FMT_IDS = new Set([
	14,
	15,
	16,
	17,
	18,
	19,
	20,
	21,
	22,
	27,
	28,
	29,
	30,
	31,
	32,
	33,
	34,
	35,
	36,
	45,
	46,
	47,
	50,
	51,
	52,
	53,
	54,
	55,
	56,
	57,
	58
]);
function parseStyles(xml) {
	const doc = parseXml(xml);
	const numFmts = new Map();
	const fonts = [];
	const fills = [];
	const borders = [];
	const cellXfs = [];
	const dxfs = [];
	for (const child of doc.children) {
		if (typeof child === "string") continue;
		switch (child.local || child.tag) {
			case "numFmts":
				parseNumFmts(child, numFmts);
				break;
			case "fonts":
				parseFonts(child, fonts);
				break;
			case "fills":
				parseFills(child, fills);
				break;
			case "borders":
				parseBorders(child, borders);
				break;
			case "cellXfs":
				parseCellXfs(child, cellXfs);
				break;
			case "dxfs": parseDxfs(child, dxfs);
		}
	}
	return {
		numFmts,
		fonts,
		fills,
		borders,
		cellXfs,
		dxfs
	};
}
function parseNumFmts(el, numFmts) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "numFmt") {
			const id = Number(child.attrs["numFmtId"]);
			const code = child.attrs["formatCode"] ?? "";
			if (!Number.isNaN(id)) numFmts.set(id, code);
		}
	}
}
function parseFonts(el, fonts) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "font") fonts.push(parseFont(child));
	}
}
function parseFont(el) {
	const font = {};
	for (const child of el.children) {
		if (typeof child === "string") continue;
		switch (child.local || child.tag) {
			case "b":
				font.bold = child.attrs["val"] !== "0" && child.attrs["val"] !== "false";
				break;
			case "i":
				font.italic = child.attrs["val"] !== "0" && child.attrs["val"] !== "false";
				break;
			case "u": {
				const val = child.attrs["val"];
				if (val === "double") font.underline = "double";
				else if (val === "singleAccounting") font.underline = "singleAccounting";
				else if (val === "doubleAccounting") font.underline = "doubleAccounting";
				else font.underline = true;
				break;
			}
			case "strike":
				font.strikethrough = child.attrs["val"] !== "0" && child.attrs["val"] !== "false";
				break;
			case "sz":
				if (child.attrs["val"]) font.size = Number(child.attrs["val"]);
				break;
			case "name":
				if (child.attrs["val"]) font.name = child.attrs["val"];
				break;
			case "color":
				font.color = parseColor(child);
				break;
			case "vertAlign":
				if (child.attrs["val"] === "superscript" || child.attrs["val"] === "subscript") font.vertAlign = child.attrs["val"];
				break;
			case "family":
				if (child.attrs["val"]) font.family = Number(child.attrs["val"]);
				break;
			case "charset":
				if (child.attrs["val"]) font.charset = Number(child.attrs["val"]);
				break;
			case "scheme": if (child.attrs["val"] === "major" || child.attrs["val"] === "minor" || child.attrs["val"] === "none") font.scheme = child.attrs["val"];
		}
	}
	return font;
}
function parseColor(el) {
	const color = {};
	if (el.attrs["rgb"]) {
		const rgb = el.attrs["rgb"];
		color.rgb = rgb.length === 8 ? rgb.slice(2) : rgb;
	}
	if (el.attrs["theme"]) color.theme = Number(el.attrs["theme"]);
	if (el.attrs["tint"]) color.tint = Number(el.attrs["tint"]);
	if (el.attrs["indexed"]) color.indexed = Number(el.attrs["indexed"]);
	return color;
}
function parseFills(el, fills) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "fill") fills.push(parseFill(child));
	}
}
function parseFill(el) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const local = child.local || child.tag;
		if (local === "patternFill") return parsePatternFill(child);
		if (local === "gradientFill") return parseGradientFill(child);
	}
	return {
		type: "pattern",
		pattern: "none"
	};
}
function parsePatternFill(el) {
	const result = {
		type: "pattern",
		pattern: el.attrs["patternType"] ?? "none"
	};
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const local = child.local || child.tag;
		if (local === "fgColor") result.fgColor = parseColor(child);
		else if (local === "bgColor") result.bgColor = parseColor(child);
	}
	return result;
}
function parseGradientFill(el) {
	const degree = el.attrs["degree"] ? Number(el.attrs["degree"]) : void 0;
	const stops = [];
	for (const child of el.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "stop") {
			const position = Number(child.attrs["position"] ?? "0");
			for (const stopChild of child.children) {
				if (typeof stopChild === "string") continue;
				if ((stopChild.local || stopChild.tag) === "color") stops.push({
					position,
					color: parseColor(stopChild)
				});
			}
		}
	}
	return {
		type: "gradient",
		degree,
		stops
	};
}
function parseBorders(el, borders) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "border") borders.push(parseBorder(child));
	}
}
function parseBorder(el) {
	const border = {};
	const diagonalUp = el.attrs["diagonalUp"];
	const diagonalDown = el.attrs["diagonalDown"];
	if (diagonalUp === "1" || diagonalUp === "true") border.diagonalUp = true;
	if (diagonalDown === "1" || diagonalDown === "true") border.diagonalDown = true;
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const local = child.local || child.tag;
		const side = parseBorderSide(child);
		if (!side) continue;
		switch (local) {
			case "left":
				border.left = side;
				break;
			case "right":
				border.right = side;
				break;
			case "top":
				border.top = side;
				break;
			case "bottom":
				border.bottom = side;
				break;
			case "diagonal": border.diagonal = side;
		}
	}
	return border;
}
function parseBorderSide(el) {
	const style = el.attrs["style"];
	if (!style) return void 0;
	const side = { style };
	for (const child of el.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "color") side.color = parseColor(child);
	}
	return side;
}
function parseCellXfs(el, cellXfs) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "xf") cellXfs.push(parseCellXf(child));
	}
}
function parseCellXf(el) {
	const xf = {
		numFmtId: Number(el.attrs["numFmtId"] ?? "0"),
		fontId: Number(el.attrs["fontId"] ?? "0"),
		fillId: Number(el.attrs["fillId"] ?? "0"),
		borderId: Number(el.attrs["borderId"] ?? "0")
	};
	if (el.attrs["applyNumberFormat"] === "1" || el.attrs["applyNumberFormat"] === "true") xf.applyNumberFormat = true;
	if (el.attrs["applyFont"] === "1" || el.attrs["applyFont"] === "true") xf.applyFont = true;
	if (el.attrs["applyFill"] === "1" || el.attrs["applyFill"] === "true") xf.applyFill = true;
	if (el.attrs["applyBorder"] === "1" || el.attrs["applyBorder"] === "true") xf.applyBorder = true;
	if (el.attrs["applyAlignment"] === "1" || el.attrs["applyAlignment"] === "true") xf.applyAlignment = true;
	if (el.attrs["applyProtection"] === "1" || el.attrs["applyProtection"] === "true") xf.applyProtection = true;
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const local = child.local || child.tag;
		if (local === "alignment") xf.alignment = parseAlignment(child);
		else if (local === "protection") xf.protection = parseProtection(child);
		else if (local === "extLst") {
			if (extListHasCheckboxFeature(child)) xf.hasCheckboxFeature = true;
		}
	}
	return xf;
}
function parseDxfs(el, dxfs) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "dxf") dxfs.push(parseDxf(child));
	}
}
function parseDxf(el) {
	const style = {};
	for (const child of el.children) {
		if (typeof child === "string") continue;
		switch (child.local || child.tag) {
			case "font":
				style.font = parseFont(child);
				break;
			case "numFmt": {
				const formatCode = child.attrs["formatCode"];
				if (formatCode) style.numFmt = formatCode;
				else {
					const id = Number(child.attrs["numFmtId"]);
					const builtin = Number.isNaN(id) ? void 0 : BUILTIN_NUM_FMTS[id];
					if (builtin) style.numFmt = builtin;
				}
				break;
			}
			case "fill":
				style.fill = parseFill(child);
				break;
			case "border":
				style.border = parseBorder(child);
				break;
			case "alignment": style.alignment = parseAlignment(child);
		}
	}
	return style;
}
const FPB_XF_EXT_URI = "{C7286773-470A-42A8-94C5-96B5CB345126}";
function extListHasCheckboxFeature(el) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) !== "ext") continue;
		if (child.attrs["uri"] === FPB_XF_EXT_URI) return true;
	}
	return false;
}
function parseProtection(el) {
	const prot = {};
	const locked = el.attrs["locked"];
	if (locked !== void 0) prot.locked = locked === "1" || locked === "true";
	const hidden = el.attrs["hidden"];
	if (hidden !== void 0) prot.hidden = hidden === "1" || hidden === "true";
	return prot;
}
function parseAlignment(el) {
	const align = {};
	if (el.attrs["horizontal"]) align.horizontal = el.attrs["horizontal"];
	if (el.attrs["vertical"]) align.vertical = el.attrs["vertical"];
	if (el.attrs["wrapText"] === "1" || el.attrs["wrapText"] === "true") align.wrapText = true;
	if (el.attrs["shrinkToFit"] === "1" || el.attrs["shrinkToFit"] === "true") align.shrinkToFit = true;
	if (el.attrs["textRotation"]) align.textRotation = Number(el.attrs["textRotation"]);
	if (el.attrs["indent"]) align.indent = Number(el.attrs["indent"]);
	if (el.attrs["readingOrder"]) {
		const ro = Number(el.attrs["readingOrder"]);
		if (ro === 1) align.readingOrder = "ltr";
		else if (ro === 2) align.readingOrder = "rtl";
		else align.readingOrder = "context";
	}
	return align;
}
function resolveStyle(styles, styleIndex) {
	const xf = styles.cellXfs[styleIndex];
	if (!xf) return {};
	const result = {};
	if (xf.numFmtId !== 0) {
		const fmt = styles.numFmts.get(xf.numFmtId) ?? BUILTIN_NUM_FMTS[xf.numFmtId];
		if (fmt) result.numFmt = fmt;
	}
	if (xf.fontId < styles.fonts.length && xf.fontId !== 0) result.font = styles.fonts[xf.fontId];
	if (xf.fillId < styles.fills.length && xf.fillId > 1) result.fill = styles.fills[xf.fillId];
	if (xf.borderId < styles.borders.length && xf.borderId !== 0) result.border = styles.borders[xf.borderId];
	if (xf.alignment) result.alignment = xf.alignment;
	if (xf.protection) result.protection = xf.protection;
	return result;
}
function isDateStyle(styles, styleIndex) {
	const xf = styles.cellXfs[styleIndex];
	if (!xf) return false;
	const numFmtId = xf.numFmtId;
	const customFmt = styles.numFmts.get(numFmtId);
	if (customFmt) return isDateFormat(customFmt);
	if (DATE_FMT_IDS.has(numFmtId)) return true;
	const builtinFmt = BUILTIN_NUM_FMTS[numFmtId];
	if (builtinFmt) return isDateFormat(builtinFmt);
	return false;
}
// node_modules/hucre/dist/xlsx/worksheet.mjs
function isDynamicArrayCm(raw, ctx) {
	if (raw === void 0) return false;
	const index = Number(raw);
	if (!Number.isFinite(index) || index <= 0) return false;
	return ctx.dynamicArrayCm ? ctx.dynamicArrayCm.has(index) : true;
}
function parseCellRef(ref) {
	let i = 0;
	let col = 0;
	while (i < ref.length) {
		const code = ref.charCodeAt(i);
		if (code >= 65 && code <= 90) {
			col = col * 26 + (code - 64);
			i++;
		} else if (code >= 97 && code <= 122) {
			col = col * 26 + (code - 96);
			i++;
		} else break;
	}
	col--;
	return {
		row: Number(ref.slice(i)) - 1,
		col
	};
}
function clampColumnBound(raw, fallback) {
	const value = Number(raw ?? "");
	if (Number.isNaN(value)) return fallback;
	const truncated = Math.trunc(value);
	if (truncated < 1) return fallback;
	return Math.min(truncated, 16384);
}
function parseRangeRef(ref) {
	const parts = ref.split(":");
	const start = parseCellRef(parts[0]);
	const end = parts.length > 1 ? parseCellRef(parts[1]) : start;
	return {
		startRow: start.row,
		startCol: start.col,
		endRow: end.row,
		endCol: end.col
	};
}
function parseWorksheet(xml, name, ctx) {
	const rows = [];
	const cells = new Map();
	const merges = [];
	let maxCol = -1;
	let maxRow = -1;
	let hasCells = false;
	let rangeFilter;
	if (ctx.range) rangeFilter = parseRangeRef(ctx.range);
	const rawHyperlinks = [];
	const dataValidations = [];
	const conditionalRules = [];
	let autoFilter;
	let inAutoFilter = false;
	let currentFilterColIndex = -1;
	let currentFilterValues = [];
	let sheetProtection;
	let sheetView;
	let inSheetPr = false;
	let fitToPageFlag = false;
	let outlineProperties;
	let freezePane;
	let splitPane;
	let pageSetup;
	let pageMargins;
	let headerFooter;
	const rowBreaks = [];
	const colBreaks = [];
	let inRowBreaks = false;
	let inColBreaks = false;
	const sparklines = [];
	let inSparklineGroups = false;
	let inSparklineGroup = false;
	let inSparkline = false;
	let inSparklineF = false;
	let inSparklineSqref = false;
	let sparklineGroupType = "";
	let sparklineGroupColor = "";
	let sparklineGroupMarkers = false;
	let sparklineF = "";
	let sparklineSqref = "";
	let inHeaderFooter = false;
	let inOddHeader = false;
	let inOddFooter = false;
	let inEvenHeader = false;
	let inEvenFooter = false;
	let inFirstHeader = false;
	let inFirstFooter = false;
	let hfText = "";
	const maxRowsLimit = ctx.maxRows ?? 0;
	let dataRowCount = 0;
	const rowDefs = new Map();
	const columnDefs = [];
	let inCols = false;
	let inSheetData = false;
	let inRow = false;
	let inCell = false;
	let inValue = false;
	let inFormula = false;
	let inInlineStr = false;
	let inInlineT = false;
	let inMergeCells = false;
	let inHyperlinks = false;
	let inDataValidations = false;
	let inDataValidation = false;
	let inDvFormula1 = false;
	let inDvFormula2 = false;
	let dvFormula1Text = "";
	let dvFormula2Text = "";
	let dvAttrs = {};
	let inConditionalFormatting = false;
	let cfSqref = "";
	let inCfRule = false;
	let cfRuleAttrs = {};
	let inCfFormula = false;
	let cfFormulaText = "";
	let cfFormulas = [];
	let inColorScale = false;
	let csCfvos = [];
	let csColors = [];
	let inDataBar = false;
	let dbCfvos = [];
	let dbColor = "";
	let inIconSet = false;
	let isAttrs = {};
	let isCfvos = [];
	let inInlineR = false;
	let inInlineRPr = false;
	let inInlineRT = false;
	let cellRef = "";
	let currentRowNum = 0;
	let implicitCol = 0;
	let cellType = "";
	let cellStyleIndex = -1;
	let cellValueText = "";
	let cellFormulaText = "";
	let cellFormulaType = "";
	let cellFormulaSi = -1;
	let cellFormulaRef = "";
	let cellFormulaCm = false;
	let inlineText = "";
	let inlineRichText = [];
	let currentRunText = "";
	let currentRunFont;
	parseSax(xml, {
		onOpenTag(tag, attrs) {
			const local = tag.includes(":") ? tag.slice(tag.indexOf(":") + 1) : tag;
			switch (local) {
				case "cols":
					inCols = true;
					break;
				case "col":
					if (inCols) {
						const minCol = clampColumnBound(attrs["min"], 1);
						const maxCol2 = clampColumnBound(attrs["max"], 0);
						const width = attrs["width"] ? Number(attrs["width"]) : void 0;
						const hidden = attrs["hidden"] === "1" || attrs["hidden"] === "true";
						const outlineLevel = attrs["outlineLevel"] ? Number(attrs["outlineLevel"]) : void 0;
						const collapsed = attrs["collapsed"] === "1" || attrs["collapsed"] === "true";
						for (let c = minCol; c <= maxCol2; c++) {
							const idx = c - 1;
							while (columnDefs.length <= idx) columnDefs.push({});
							const def = {};
							if (width !== void 0 && !Number.isNaN(width)) def.width = width;
							if (hidden) def.hidden = true;
							if (outlineLevel !== void 0 && !Number.isNaN(outlineLevel) && outlineLevel > 0) def.outlineLevel = outlineLevel;
							if (collapsed) def.collapsed = true;
							if (Object.keys(def).length > 0) columnDefs[idx] = def;
						}
					}
					break;
				case "sheetData":
					inSheetData = true;
					break;
				case "row":
					if (inSheetData) {
						if (maxRowsLimit > 0 && dataRowCount >= maxRowsLimit) break;
						inRow = true;
						currentRowNum = Number(attrs["r"]) || currentRowNum + 1;
						implicitCol = 0;
						if (attrs["ht"] && (attrs["customHeight"] === "1" || attrs["customHeight"] === "true")) {
							const rowNum = Number(attrs["r"]) - 1;
							const height = Number(attrs["ht"]);
							if (!Number.isNaN(rowNum) && !Number.isNaN(height)) {
								const existing = rowDefs.get(rowNum) ?? {};
								existing.height = height;
								rowDefs.set(rowNum, existing);
							}
						}
						if (attrs["hidden"] === "1" || attrs["hidden"] === "true") {
							const rowNum = Number(attrs["r"]) - 1;
							if (!Number.isNaN(rowNum)) {
								const existing = rowDefs.get(rowNum) ?? {};
								existing.hidden = true;
								rowDefs.set(rowNum, existing);
							}
						}
						if (attrs["outlineLevel"]) {
							const rowNum = Number(attrs["r"]) - 1;
							const level = Number(attrs["outlineLevel"]);
							if (!Number.isNaN(rowNum) && !Number.isNaN(level) && level > 0) {
								const existing = rowDefs.get(rowNum) ?? {};
								existing.outlineLevel = level;
								rowDefs.set(rowNum, existing);
							}
						}
						if (attrs["collapsed"] === "1" || attrs["collapsed"] === "true") {
							const rowNum = Number(attrs["r"]) - 1;
							if (!Number.isNaN(rowNum)) {
								const existing = rowDefs.get(rowNum) ?? {};
								existing.collapsed = true;
								rowDefs.set(rowNum, existing);
							}
						}
					}
					break;
				case "c":
					if (inRow) {
						inCell = true;
						cellRef = attrs["r"] ?? "";
						cellType = attrs["t"] ?? "";
						cellStyleIndex = attrs["s"] ? Number(attrs["s"]) : -1;
						cellValueText = "";
						cellFormulaText = "";
						cellFormulaType = "";
						cellFormulaSi = -1;
						cellFormulaRef = "";
						cellFormulaCm = isDynamicArrayCm(attrs["cm"], ctx);
						inlineText = "";
						inlineRichText = [];
					}
					break;
				case "v":
					if (inCell) inValue = true;
					break;
				case "f":
					if (inSparkline) {
						inSparklineF = true;
						sparklineF = "";
					} else if (inCell) {
						inFormula = true;
						cellFormulaType = attrs["t"] ?? "";
						if (attrs["si"] !== void 0) cellFormulaSi = Number(attrs["si"]);
						if (attrs["ref"]) cellFormulaRef = attrs["ref"];
						if (attrs["cm"] !== void 0 && isDynamicArrayCm(attrs["cm"], ctx)) cellFormulaCm = true;
					}
					break;
				case "is":
					if (inCell) inInlineStr = true;
					break;
				case "t":
					if (inInlineStr && !inInlineR) inInlineT = true;
					else if (inInlineR) inInlineRT = true;
					break;
				case "r":
					if (inInlineStr) {
						inInlineR = true;
						currentRunText = "";
						currentRunFont = void 0;
					}
					break;
				case "rPr":
					if (inInlineR) {
						inInlineRPr = true;
						currentRunFont = {};
					}
					break;
				case "sheetPr":
					inSheetPr = true;
					break;
				case "outlinePr":
					if (inSheetPr) {
						const outline = {};
						if (attrs["summaryBelow"] !== void 0) outline.summaryBelow = attrs["summaryBelow"] === "1" || attrs["summaryBelow"] === "true";
						if (attrs["summaryRight"] !== void 0) outline.summaryRight = attrs["summaryRight"] === "1" || attrs["summaryRight"] === "true";
						if (Object.keys(outline).length > 0) outlineProperties = outline;
					}
					break;
				case "pageSetUpPr":
					if (inSheetPr) fitToPageFlag = attrs["fitToPage"] === "1" || attrs["fitToPage"] === "true";
					break;
				case "tabColor":
					if (inSheetPr) {
						if (!sheetView) sheetView = {};
						sheetView.tabColor = parseColorAttrs(attrs);
					}
					break;
				case "sheetView":
					if (!inSheetData) {
						if (!sheetView) sheetView = {};
						if (attrs["showGridLines"] === "0" || attrs["showGridLines"] === "false") sheetView.showGridLines = false;
						if (attrs["showRowColHeaders"] === "0" || attrs["showRowColHeaders"] === "false") sheetView.showRowColHeaders = false;
						if (attrs["zoomScale"]) {
							const zoom = Number(attrs["zoomScale"]);
							if (!Number.isNaN(zoom)) sheetView.zoomScale = zoom;
						}
						if (attrs["rightToLeft"] === "1" || attrs["rightToLeft"] === "true") sheetView.rightToLeft = true;
					}
					break;
				case "pane":
					if (!inSheetData) {
						const state = attrs["state"];
						if (state === "frozen" || state === "frozenSplit") {
							const xSplit = Number(attrs["xSplit"] || "0");
							const ySplit = Number(attrs["ySplit"] || "0");
							if (xSplit > 0 || ySplit > 0) {
								freezePane = {};
								if (xSplit > 0) freezePane.columns = xSplit;
								if (ySplit > 0) freezePane.rows = ySplit;
							}
						} else if (state === "split") {
							const xSplit = Number(attrs["xSplit"] || "0");
							const ySplit = Number(attrs["ySplit"] || "0");
							if (xSplit > 0 || ySplit > 0) {
								splitPane = {};
								if (xSplit > 0) splitPane.xSplit = xSplit;
								if (ySplit > 0) splitPane.ySplit = ySplit;
							}
						}
					}
					break;
				case "sheetProtection":
					sheetProtection = parseSheetProtectionAttrs(attrs);
					break;
				case "autoFilter":
					if (attrs["ref"]) {
						autoFilter = { range: attrs["ref"] };
						inAutoFilter = true;
					}
					break;
				case "filterColumn":
					if (inAutoFilter && attrs["colId"] !== void 0) {
						currentFilterColIndex = Number(attrs["colId"]);
						currentFilterValues = [];
					}
					break;
				case "filter":
					if (inAutoFilter && currentFilterColIndex >= 0 && attrs["val"] !== void 0) currentFilterValues.push(attrs["val"]);
					break;
				case "mergeCells":
					inMergeCells = true;
					break;
				case "mergeCell":
					if (inMergeCells && attrs["ref"]) merges.push(parseRangeRef(attrs["ref"]));
					break;
				case "hyperlinks":
					inHyperlinks = true;
					break;
				case "hyperlink":
					if (inHyperlinks && attrs["ref"]) {
						const hl = { ref: attrs["ref"] };
						const rId = attrs["r:id"] ?? attrs["R:id"];
						if (rId) hl.rId = rId;
						if (attrs["location"]) hl.location = attrs["location"];
						if (attrs["tooltip"]) hl.tooltip = attrs["tooltip"];
						if (attrs["display"]) hl.display = attrs["display"];
						rawHyperlinks.push(hl);
					}
					break;
				case "conditionalFormatting":
					inConditionalFormatting = true;
					cfSqref = attrs["sqref"] ?? "";
					break;
				case "cfRule":
					if (inConditionalFormatting) {
						inCfRule = true;
						cfRuleAttrs = { ...attrs };
						cfFormulas = [];
						csCfvos = [];
						csColors = [];
						dbCfvos = [];
						dbColor = "";
						isCfvos = [];
						isAttrs = {};
					}
					break;
				case "colorScale":
					if (inCfRule) {
						inColorScale = true;
						csCfvos = [];
						csColors = [];
					}
					break;
				case "cfvo":
					if (inColorScale) csCfvos.push({
						type: attrs["type"] ?? "min",
						value: attrs["val"]
					});
					else if (inDataBar) dbCfvos.push({
						type: attrs["type"] ?? "min",
						value: attrs["val"]
					});
					else if (inIconSet) isCfvos.push({
						type: attrs["type"] ?? "min",
						value: attrs["val"]
					});
					break;
				case "dataBar":
					if (inCfRule) {
						inDataBar = true;
						dbCfvos = [];
						dbColor = "";
					}
					break;
				case "iconSet":
					if (inCfRule) {
						inIconSet = true;
						isAttrs = { ...attrs };
						isCfvos = [];
					}
					break;
				case "dataValidations":
					inDataValidations = true;
					break;
				case "dataValidation":
					if (inDataValidations) {
						inDataValidation = true;
						dvAttrs = { ...attrs };
						dvFormula1Text = "";
						dvFormula2Text = "";
					}
					break;
				case "formula1":
					if (inDataValidation) inDvFormula1 = true;
					break;
				case "formula2":
					if (inDataValidation) inDvFormula2 = true;
					break;
				case "pageMargins":
					pageMargins = parsePageMarginsAttrs(attrs);
					break;
				case "pageSetup":
					pageSetup = {
						...pageSetup,
						...parsePageSetupAttrs(attrs)
					};
					break;
				case "printOptions":
					pageSetup = applyPrintOptionsAttrs(pageSetup, attrs);
					break;
				case "headerFooter":
					inHeaderFooter = true;
					headerFooter = {};
					if (attrs["differentOddEven"] === "1" || attrs["differentOddEven"] === "true") headerFooter.differentOddEven = true;
					if (attrs["differentFirst"] === "1" || attrs["differentFirst"] === "true") headerFooter.differentFirst = true;
					break;
				case "oddHeader":
					if (inHeaderFooter) {
						inOddHeader = true;
						hfText = "";
					}
					break;
				case "oddFooter":
					if (inHeaderFooter) {
						inOddFooter = true;
						hfText = "";
					}
					break;
				case "evenHeader":
					if (inHeaderFooter) {
						inEvenHeader = true;
						hfText = "";
					}
					break;
				case "evenFooter":
					if (inHeaderFooter) {
						inEvenFooter = true;
						hfText = "";
					}
					break;
				case "firstHeader":
					if (inHeaderFooter) {
						inFirstHeader = true;
						hfText = "";
					}
					break;
				case "firstFooter":
					if (inHeaderFooter) {
						inFirstFooter = true;
						hfText = "";
					}
					break;
				case "rowBreaks":
					inRowBreaks = true;
					break;
				case "colBreaks":
					inColBreaks = true;
					break;
				case "brk":
					if (inRowBreaks || inColBreaks) {
						const brkId = attrs["id"];
						if (brkId) {
							const index = Number(brkId) - 1;
							if (inRowBreaks) rowBreaks.push(index);
							else colBreaks.push(index);
						}
					}
					break;
				case "color":
					if (inColorScale) csColors.push(attrs["rgb"] ?? "");
					else if (inDataBar) dbColor = attrs["rgb"] ?? "";
					else if (inInlineRPr && currentRunFont) applyFontProp(currentRunFont, local, attrs);
					break;
				case "formula":
					if (inCfRule && !inDataValidation) {
						inCfFormula = true;
						cfFormulaText = "";
					}
					break;
				case "sparklineGroups":
					inSparklineGroups = true;
					break;
				case "sparklineGroup":
					if (inSparklineGroups) {
						inSparklineGroup = true;
						sparklineGroupType = attrs["type"] ?? "line";
						sparklineGroupColor = "";
						sparklineGroupMarkers = attrs["markers"] === "1" || attrs["markers"] === "true";
					}
					break;
				case "colorSeries":
					if (inSparklineGroup) {
						const rgb = attrs["rgb"] ?? "";
						sparklineGroupColor = rgb.length === 8 ? rgb.slice(2) : rgb;
					}
					break;
				case "sparkline":
					if (inSparklineGroup) {
						inSparkline = true;
						sparklineF = "";
						sparklineSqref = "";
					}
					break;
				default:
					if (inSparkline && local === "sqref") {
						inSparklineSqref = true;
						sparklineSqref = "";
						break;
					}
					if (inInlineRPr && currentRunFont) applyFontProp(currentRunFont, local, attrs);
			}
		},
		onText(text) {
			if (inValue) cellValueText += text;
			else if (inFormula) cellFormulaText += text;
			else if (inCfFormula) cfFormulaText += text;
			else if (inInlineT) inlineText += text;
			else if (inInlineRT) currentRunText += text;
			else if (inDvFormula1) dvFormula1Text += text;
			else if (inDvFormula2) dvFormula2Text += text;
			else if (inOddHeader || inOddFooter || inEvenHeader || inEvenFooter || inFirstHeader || inFirstFooter) hfText += text;
			else if (inSparklineF) sparklineF += text;
			else if (inSparklineSqref) sparklineSqref += text;
		},
		onCloseTag(tag) {
			const local = tag.includes(":") ? tag.slice(tag.indexOf(":") + 1) : tag;
			switch (local) {
				case "cols":
					inCols = false;
					break;
				case "sheetData":
					inSheetData = false;
					break;
				case "row":
					if (inRow) dataRowCount++;
					inRow = false;
					break;
				case "c":
					if (inCell) {
						const effRow = cellRef ? parseCellRef(cellRef).row : currentRowNum - 1;
						const effCol = cellRef ? parseCellRef(cellRef).col : implicitCol;
						implicitCol = effCol + 1;
						let skipCell = false;
						if (rangeFilter) {
							if (effRow < rangeFilter.startRow || effRow > rangeFilter.endRow || effCol < rangeFilter.startCol || effCol > rangeFilter.endCol) skipCell = true;
						}
						if (!skipCell) {
							processCell(cellRef, cellType, cellStyleIndex, cellValueText, cellFormulaText, inlineText, inlineRichText.length > 0 ? inlineRichText : void 0, ctx, rows, cells, cellFormulaType, cellFormulaSi, cellFormulaRef, cellFormulaCm, effRow, effCol);
							if (effRow >= 0 && effCol >= 0) {
								if (effCol > maxCol) maxCol = effCol;
								if (effRow > maxRow) maxRow = effRow;
								hasCells = true;
							}
						}
						inCell = false;
					}
					break;
				case "v":
					inValue = false;
					break;
				case "f":
					if (inSparklineF) inSparklineF = false;
					else inFormula = false;
					break;
				case "is":
					inInlineStr = false;
					break;
				case "t":
					if (inInlineRT) inInlineRT = false;
					else if (inInlineT) inInlineT = false;
					break;
				case "r":
					if (inInlineR) {
						const decodedRunText = decodeOoxmlEscapes(currentRunText);
						inlineRichText.push(currentRunFont ? {
							text: decodedRunText,
							font: currentRunFont
						} : { text: decodedRunText });
						inInlineR = false;
					}
					break;
				case "rPr":
					inInlineRPr = false;
					break;
				case "sheetPr":
					inSheetPr = false;
					break;
				case "mergeCells":
					inMergeCells = false;
					break;
				case "autoFilter":
					inAutoFilter = false;
					break;
				case "filterColumn":
					if (inAutoFilter && autoFilter && currentFilterColIndex >= 0 && currentFilterValues.length > 0) {
						if (!autoFilter.columns) autoFilter.columns = [];
						autoFilter.columns.push({
							colIndex: currentFilterColIndex,
							filters: currentFilterValues
						});
					}
					currentFilterColIndex = -1;
					currentFilterValues = [];
					break;
				case "hyperlinks":
					inHyperlinks = false;
					break;
				case "conditionalFormatting":
					inConditionalFormatting = false;
					break;
				case "cfRule":
					if (inCfRule) {
						const cfRule = buildConditionalRule(cfRuleAttrs, cfSqref, cfFormulas, csCfvos, csColors, dbCfvos, dbColor, isCfvos, isAttrs, ctx.styles?.dxfs);
						if (cfRule) conditionalRules.push(cfRule);
						inCfRule = false;
					}
					break;
				case "colorScale":
					inColorScale = false;
					break;
				case "dataBar":
					if (inCfRule) inDataBar = false;
					break;
				case "iconSet":
					inIconSet = false;
					break;
				case "formula":
					if (inCfFormula) {
						cfFormulas.push(cfFormulaText);
						inCfFormula = false;
					}
					break;
				case "dataValidations":
					inDataValidations = false;
					break;
				case "dataValidation":
					if (inDataValidation) {
						const dv = buildDataValidation(dvAttrs, dvFormula1Text, dvFormula2Text);
						if (dv) dataValidations.push(dv);
						inDataValidation = false;
					}
					break;
				case "formula1":
					inDvFormula1 = false;
					break;
				case "formula2":
					inDvFormula2 = false;
					break;
				case "headerFooter":
					inHeaderFooter = false;
					break;
				case "oddHeader":
					if (inOddHeader && headerFooter) {
						headerFooter.oddHeader = hfText;
						inOddHeader = false;
					}
					break;
				case "oddFooter":
					if (inOddFooter && headerFooter) {
						headerFooter.oddFooter = hfText;
						inOddFooter = false;
					}
					break;
				case "evenHeader":
					if (inEvenHeader && headerFooter) {
						headerFooter.evenHeader = hfText;
						inEvenHeader = false;
					}
					break;
				case "evenFooter":
					if (inEvenFooter && headerFooter) {
						headerFooter.evenFooter = hfText;
						inEvenFooter = false;
					}
					break;
				case "firstHeader":
					if (inFirstHeader && headerFooter) {
						headerFooter.firstHeader = hfText;
						inFirstHeader = false;
					}
					break;
				case "firstFooter":
					if (inFirstFooter && headerFooter) {
						headerFooter.firstFooter = hfText;
						inFirstFooter = false;
					}
					break;
				case "rowBreaks":
					inRowBreaks = false;
					break;
				case "colBreaks":
					inColBreaks = false;
					break;
				case "sparklineGroups":
					inSparklineGroups = false;
					break;
				case "sparklineGroup":
					inSparklineGroup = false;
					break;
				case "sparkline":
					if (inSparkline && sparklineSqref) {
						const sp = {
							location: sparklineSqref,
							dataRange: sparklineF
						};
						if (sparklineGroupType && sparklineGroupType !== "line") sp.type = sparklineGroupType;
						if (sparklineGroupColor) sp.color = sparklineGroupColor;
						if (sparklineGroupMarkers) sp.markers = true;
						sparklines.push(sp);
					}
					inSparkline = false;
					break;
				default: if (inSparkline && local === "sqref") {
					inSparklineSqref = false;
					break;
				}
			}
		}
	});
	if (hasCells) {
		const colCount = maxCol + 1;
		const totalCells = (maxRow + 1) * colCount;
		if (totalCells > 2e7) throw new ParseError(`Sheet "${name}" spans ${maxRow + 1} rows x ${colCount} columns (${totalCells} cells), over the ${MAX_TOTAL_CELLS} limit. Use the \`range\` or \`maxRows\` read option to bound the area read.`);
		for (let r = 0; r <= maxRow; r++) if (!rows[r]) rows[r] = Array.from({ length: colCount }, () => null);
		else while (rows[r].length < colCount) rows[r].push(null);
	}
	const relMap = new Map();
	if (ctx.worksheetRels) for (const rel of ctx.worksheetRels) relMap.set(rel.id, rel.target);
	for (const hl of rawHyperlinks) {
		const pos = parseCellRef(hl.ref);
		const key = `${pos.row},${pos.col}`;
		let cell = cells.get(key);
		if (!cell) {
			cell = {
				value: (rows[pos.row] && rows[pos.row][pos.col]) ?? null,
				type: "string"
			};
			cells.set(key, cell);
		}
		const hyperlink = { target: "" };
		if (hl.location) {
			hyperlink.location = hl.location;
			hyperlink.target = hl.location;
		} else if (hl.rId) {
			const target = relMap.get(hl.rId);
			if (target) hyperlink.target = target;
		}
		if (hl.tooltip) hyperlink.tooltip = hl.tooltip;
		if (hl.display) hyperlink.display = hl.display;
		cell.hyperlink = hyperlink;
	}
	const sheet = {
		name,
		rows
	};
	if (cells.size > 0) sheet.cells = cells;
	if (columnDefs.some((c) => Object.keys(c).length > 0)) sheet.columns = columnDefs;
	if (merges.length > 0) sheet.merges = merges;
	if (dataValidations.length > 0) sheet.dataValidations = dataValidations;
	if (conditionalRules.length > 0) sheet.conditionalRules = conditionalRules;
	if (autoFilter) sheet.autoFilter = autoFilter;
	if (freezePane) sheet.freezePane = freezePane;
	if (splitPane) sheet.splitPane = splitPane;
	if (sheetProtection) sheet.protection = sheetProtection;
	if (sheetView && Object.keys(sheetView).length > 0) sheet.view = sheetView;
	if (pageSetup || pageMargins || fitToPageFlag) {
		const ps = pageSetup ?? {};
		if (pageMargins) ps.margins = pageMargins;
		if (fitToPageFlag) ps.fitToPage = true;
		sheet.pageSetup = ps;
	}
	if (headerFooter && Object.keys(headerFooter).length > 0) sheet.headerFooter = headerFooter;
	if (rowBreaks.length > 0) sheet.rowBreaks = rowBreaks.sort((a, b) => a - b);
	if (colBreaks.length > 0) sheet.colBreaks = colBreaks.sort((a, b) => a - b);
	if (rowDefs.size > 0) sheet.rowDefs = rowDefs;
	if (sparklines.length > 0) sheet.sparklines = sparklines;
	if (outlineProperties) sheet.outlineProperties = outlineProperties;
	return sheet;
}
function parseSheetProtectionAttrs(attrs) {
	const prot = {};
	if (attrs["sheet"] === "1" || attrs["sheet"] === "true") prot.sheet = true;
	if (attrs["objects"] === "1" || attrs["objects"] === "true") prot.objects = true;
	if (attrs["scenarios"] === "1" || attrs["scenarios"] === "true") prot.scenarios = true;
	for (const [attr, prop] of [
		["selectLockedCells", "selectLockedCells"],
		["selectUnlockedCells", "selectUnlockedCells"],
		["formatCells", "formatCells"],
		["formatColumns", "formatColumns"],
		["formatRows", "formatRows"],
		["insertColumns", "insertColumns"],
		["insertRows", "insertRows"],
		["insertHyperlinks", "insertHyperlinks"],
		["deleteColumns", "deleteColumns"],
		["deleteRows", "deleteRows"],
		["sort", "sort"],
		["autoFilter", "autoFilter"],
		["pivotTables", "pivotTables"]
	]) {
		const val = attrs[attr];
		if (val !== void 0) prot[prop] = !(val === "1" || val === "true");
	}
	return prot;
}
const VALID_TYPES = new Set([
	"list",
	"whole",
	"decimal",
	"date",
	"time",
	"textLength",
	"custom"
]);
const VALID_OPERATORS = new Set([
	"between",
	"notBetween",
	"equal",
	"notEqual",
	"greaterThan",
	"lessThan",
	"greaterThanOrEqual",
	"lessThanOrEqual"
]);
function buildDataValidation(attrs, formula1Text, formula2Text) {
	const typeStr = attrs["type"];
	if (!typeStr || !VALID_TYPES.has(typeStr)) return null;
	const sqref = attrs["sqref"];
	if (!sqref) return null;
	const dv = {
		type: typeStr,
		range: sqref
	};
	const operatorStr = attrs["operator"];
	if (operatorStr && VALID_OPERATORS.has(operatorStr)) dv.operator = operatorStr;
	if (attrs["allowBlank"] === "1" || attrs["allowBlank"] === "true") dv.allowBlank = true;
	if (attrs["showInputMessage"] === "1" || attrs["showInputMessage"] === "true") dv.showInputMessage = true;
	if (attrs["showErrorMessage"] === "1" || attrs["showErrorMessage"] === "true") dv.showErrorMessage = true;
	const errorStyle = attrs["errorStyle"];
	if (errorStyle === "stop" || errorStyle === "warning" || errorStyle === "information") dv.errorStyle = errorStyle;
	if (attrs["promptTitle"]) dv.inputTitle = attrs["promptTitle"];
	if (attrs["prompt"]) dv.inputMessage = attrs["prompt"];
	if (attrs["errorTitle"]) dv.errorTitle = attrs["errorTitle"];
	if (attrs["error"]) dv.errorMessage = attrs["error"];
	if (formula1Text) {
		if (typeStr === "list") {
			const trimmed = formula1Text.trim();
			if (trimmed.startsWith("\"") && trimmed.endsWith("\"")) dv.values = trimmed.slice(1, -1).split(",");
			else dv.formula1 = formula1Text;
		} else dv.formula1 = formula1Text;
	}
	if (formula2Text) dv.formula2 = formula2Text;
	return dv;
}
const VALID_CF_TYPES = new Set([
	"cellIs",
	"expression",
	"colorScale",
	"dataBar",
	"iconSet",
	"top10",
	"aboveAverage",
	"duplicateValues",
	"uniqueValues",
	"containsText",
	"notContainsText",
	"beginsWith",
	"endsWith",
	"containsBlanks",
	"notContainsBlanks"
]);
function buildConditionalRule(attrs, sqref, formulas, csCfvos, csColors, dbCfvos, dbColor, isCfvos, isAttrsObj, dxfs) {
	const typeStr = attrs["type"];
	if (!typeStr || !VALID_CF_TYPES.has(typeStr)) return null;
	if (!sqref) return null;
	const rule = {
		type: typeStr,
		priority: Number(attrs["priority"] ?? "1"),
		range: sqref
	};
	const operatorStr = attrs["operator"];
	if (operatorStr && VALID_OPERATORS.has(operatorStr)) rule.operator = operatorStr;
	const dxfId = Number(attrs["dxfId"]);
	if (dxfs && !Number.isNaN(dxfId)) {
		const dxf = dxfs[dxfId];
		if (dxf && Object.keys(dxf).length > 0) rule.style = dxf;
	}
	if (attrs["stopIfTrue"] === "1" || attrs["stopIfTrue"] === "true") rule.stopIfTrue = true;
	if (attrs["text"] !== void 0) rule.text = attrs["text"];
	if (formulas.length === 1) rule.formula = formulas[0];
	else if (formulas.length > 1) rule.formula = formulas;
	if (typeStr === "colorScale" && csCfvos.length > 0) rule.colorScale = {
		cfvo: csCfvos.map((c) => ({
			type: c.type,
			value: c.value
		})),
		colors: csColors
	};
	if (typeStr === "dataBar" && dbCfvos.length > 0) rule.dataBar = {
		cfvo: dbCfvos.map((c) => ({
			type: c.type,
			value: c.value
		})),
		color: dbColor
	};
	if (typeStr === "iconSet" && isCfvos.length > 0) {
		rule.iconSet = {
			iconSet: isAttrsObj["iconSet"] ?? "3TrafficLights1",
			cfvo: isCfvos.map((c) => ({
				type: c.type,
				value: c.value
			}))
		};
		if (isAttrsObj["reverse"] === "1" || isAttrsObj["reverse"] === "true") rule.iconSet.reverse = true;
		if (isAttrsObj["showValue"] === "0" || isAttrsObj["showValue"] === "false") rule.iconSet.showValue = false;
	}
	return rule;
}
function processCell(ref, type, styleIndex, valueText, formulaText, inlineText, inlineRichText, ctx, rows, cells, formulaType, formulaSi, formulaRef, formulaCm, fallbackRow, fallbackCol) {
	const pos = ref !== "" ? parseCellRef(ref) : fallbackRow !== void 0 && fallbackCol !== void 0 ? {
		row: fallbackRow,
		col: fallbackCol
	} : null;
	if (!pos) return;
	const { row, col } = pos;
	if (!Number.isInteger(row) || !Number.isInteger(col) || row < 0 || col < 0 || row > 0xfffff || col > 16383) throw new ParseError(`Cell reference "${ref}" is outside the supported sheet bounds (max row 1048576, max col 16384)`);
	while (rows.length <= row) rows.push([]);
	while (rows[row].length <= col) rows[row].push(null);
	let value = null;
	let cellType = "empty";
	let formula;
	let formulaResult;
	let richText;
	if (formulaText) formula = formulaText;
	else if (formulaType === "shared" && formulaSi !== void 0 && formulaSi >= 0) formula = "";
	switch (type) {
		case "s": {
			const idx = Number(valueText);
			if (!Number.isNaN(idx) && idx >= 0 && idx < ctx.sharedStrings.length) {
				const ss = ctx.sharedStrings[idx];
				value = ss.text;
				if (ss.richText && ss.richText.length > 0) {
					richText = ss.richText;
					cellType = "richText";
				} else cellType = "string";
			} else {
				value = null;
				cellType = "empty";
			}
			break;
		}
		case "str":
			value = decodeOoxmlEscapes(valueText);
			cellType = formula ? "formula" : "string";
			break;
		case "inlineStr":
			if (inlineRichText && inlineRichText.length > 0) {
				value = inlineRichText.map((r) => r.text).join("");
				richText = inlineRichText;
				cellType = "richText";
			} else {
				value = decodeOoxmlEscapes(inlineText);
				cellType = "string";
			}
			break;
		case "b":
			value = valueText === "1" || valueText.toLowerCase() === "true";
			cellType = "boolean";
			break;
		case "e":
			value = valueText;
			cellType = "error";
			break;
		default: {
			if (valueText === "" && !formula) {
				value = null;
				cellType = "empty";
				break;
			}
			const num = Number(valueText);
			if (!Number.isNaN(num) && valueText !== "") {
				if (ctx.styles && styleIndex >= 0 && isDateStyle(ctx.styles, styleIndex)) {
					value = serialToDate(num, ctx.dateSystem === "1904");
					cellType = "date";
				} else {
					value = num;
					cellType = "number";
				}
			} else if (valueText !== "") {
				value = valueText;
				cellType = "string";
			}
			if (formula) {
				formulaResult = value;
				cellType = "formula";
			}
			break;
		}
	}
	rows[row][col] = value;
	const isCheckbox = ctx.styles && styleIndex >= 0 ? ctx.styles.cellXfs[styleIndex]?.hasCheckboxFeature ?? false : false;
	if (formula !== void 0 || richText !== void 0 || ctx.readStyles && ctx.styles && styleIndex >= 0 || isCheckbox || cellType === "error" || cellType === "formula" || cellType === "richText") {
		const cell = {
			value,
			type: cellType
		};
		if (isCheckbox) cell.checkbox = true;
		if (formula !== void 0) {
			cell.formula = formula;
			if (formulaResult !== void 0) cell.formulaResult = formulaResult;
			if (formulaType === "shared") {
				cell.formulaType = "shared";
				if (formulaSi !== void 0 && formulaSi >= 0) cell.formulaSharedIndex = formulaSi;
				if (formulaRef) cell.formulaRef = formulaRef;
			} else if (formulaType === "array") {
				cell.formulaType = "array";
				if (formulaRef) cell.formulaRef = formulaRef;
			}
			if (formulaCm) cell.formulaDynamic = true;
		}
		if (richText) cell.richText = richText;
		if (ctx.readStyles && ctx.styles && styleIndex >= 0) {
			const style = resolveStyle(ctx.styles, styleIndex);
			if (Object.keys(style).length > 0) cell.style = style;
		}
		cells.set(`${row},${col}`, cell);
	}
}
function applyFontProp(font, tag, attrs) {
	switch (tag) {
		case "b":
			font.bold = attrs["val"] !== "0" && attrs["val"] !== "false";
			break;
		case "i":
			font.italic = attrs["val"] !== "0" && attrs["val"] !== "false";
			break;
		case "u":
			if (attrs["val"] === "double") font.underline = "double";
			else font.underline = true;
			break;
		case "strike":
			font.strikethrough = attrs["val"] !== "0" && attrs["val"] !== "false";
			break;
		case "sz":
			if (attrs["val"]) font.size = Number(attrs["val"]);
			break;
		case "rFont":
			if (attrs["val"]) font.name = attrs["val"];
			break;
		case "color":
			font.color = {};
			if (attrs["rgb"]) {
				const rgb = attrs["rgb"];
				font.color.rgb = rgb.length === 8 ? rgb.slice(2) : rgb;
			}
			if (attrs["theme"]) font.color.theme = Number(attrs["theme"]);
			if (attrs["tint"]) font.color.tint = Number(attrs["tint"]);
			if (attrs["indexed"]) font.color.indexed = Number(attrs["indexed"]);
			break;
		case "vertAlign":
			if (attrs["val"] === "superscript" || attrs["val"] === "subscript") font.vertAlign = attrs["val"];
			break;
		case "family":
			if (attrs["val"]) font.family = Number(attrs["val"]);
			break;
		case "charset":
			if (attrs["val"]) font.charset = Number(attrs["val"]);
			break;
		case "scheme": if (attrs["val"] === "major" || attrs["val"] === "minor" || attrs["val"] === "none") font.scheme = attrs["val"];
	}
}
function parsePageMarginsAttrs(attrs) {
	const m = {};
	if (attrs["left"]) m.left = Number(attrs["left"]);
	if (attrs["right"]) m.right = Number(attrs["right"]);
	if (attrs["top"]) m.top = Number(attrs["top"]);
	if (attrs["bottom"]) m.bottom = Number(attrs["bottom"]);
	if (attrs["header"]) m.header = Number(attrs["header"]);
	if (attrs["footer"]) m.footer = Number(attrs["footer"]);
	return m;
}
const PAPER_SIZE_REVERSE$1 = {
	1: "letter",
	3: "tabloid",
	5: "legal",
	7: "executive",
	8: "a3",
	9: "a4",
	11: "a5",
	12: "b4",
	13: "b5"
};
function applyPrintOptionsAttrs(existing, attrs) {
	const ps = existing ?? {};
	const isTrue = (value) => value === "1" || value === "true";
	if (isTrue(attrs["gridLines"])) ps.showGridLines = true;
	if (isTrue(attrs["headings"])) ps.showRowColHeaders = true;
	if (isTrue(attrs["horizontalCentered"])) ps.horizontalCentered = true;
	if (isTrue(attrs["verticalCentered"])) ps.verticalCentered = true;
	return ps;
}
function parsePageSetupAttrs(attrs) {
	const ps = {};
	if (attrs["paperSize"]) {
		const num = Number(attrs["paperSize"]);
		const name = PAPER_SIZE_REVERSE$1[num];
		if (name) ps.paperSize = name;
	}
	if (attrs["orientation"] === "landscape" || attrs["orientation"] === "portrait") ps.orientation = attrs["orientation"];
	if (attrs["scale"]) ps.scale = Number(attrs["scale"]);
	if (attrs["fitToWidth"] !== void 0 || attrs["fitToHeight"] !== void 0) {
		ps.fitToPage = true;
		if (attrs["fitToWidth"]) ps.fitToWidth = Number(attrs["fitToWidth"]);
		if (attrs["fitToHeight"]) ps.fitToHeight = Number(attrs["fitToHeight"]);
	}
	if (attrs["horizontalCentered"] === "1" || attrs["horizontalCentered"] === "true") ps.horizontalCentered = true;
	if (attrs["verticalCentered"] === "1" || attrs["verticalCentered"] === "true") ps.verticalCentered = true;
	return ps;
}
function parseColorAttrs(attrs) {
	const color = {};
	if (attrs["rgb"]) {
		const rgb = attrs["rgb"];
		color.rgb = rgb.length === 8 ? rgb.slice(2) : rgb;
	}
	if (attrs["theme"]) color.theme = Number(attrs["theme"]);
	if (attrs["tint"]) color.tint = Number(attrs["tint"]);
	if (attrs["indexed"]) color.indexed = Number(attrs["indexed"]);
	return color;
}
// node_modules/hucre/dist/xlsx/metadata.mjs
const XLDAPR = "XLDAPR";
function parseDynamicArrayCellMetadata(xml) {
	const dynamic = new Set();
	const root = parseXml(xml);
	const meta = root.local === "metadata" ? root : findChild(root, "metadata");
	if (!meta) return dynamic;
	const typeNames = [];
	const types = findChild(meta, "metadataTypes");
	if (types) {
		for (const type of childElements(types)) if (type.local === "metadataType") typeNames.push(type.attrs["name"] ?? "");
	}
	const blocksByType = new Map();
	for (const future of childElements(meta)) {
		if (future.local !== "futureMetadata") continue;
		const name = future.attrs["name"] ?? "";
		const blocks = blocksByType.get(name) ?? [];
		for (const bk of childElements(future)) if (bk.local === "bk") blocks.push(blockIsDynamicArray(bk));
		blocksByType.set(name, blocks);
	}
	const cellMetadata = findChild(meta, "cellMetadata");
	if (!cellMetadata) return dynamic;
	let index = 0;
	for (const bk of childElements(cellMetadata)) {
		if (bk.local !== "bk") continue;
		index++;
		for (const rc of childElements(bk)) {
			if (rc.local !== "rc") continue;
			if (typeNames[parseIntOr(rc.attrs["t"], 0) - 1] !== "XLDAPR") continue;
			const blocks = blocksByType.get(XLDAPR);
			const v = parseIntOr(rc.attrs["v"], -1);
			if (!blocks || v < 0 || v >= blocks.length || blocks[v]) dynamic.add(index);
		}
	}
	return dynamic;
}
function blockIsDynamicArray(bk) {
	for (const extLst of childElements(bk)) {
		if (extLst.local !== "extLst") continue;
		for (const ext of childElements(extLst)) {
			if (ext.local !== "ext") continue;
			if ((ext.attrs["uri"] ?? "").toLowerCase() !== "{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}") continue;
			for (const props of childElements(ext)) {
				if (props.local !== "dynamicArrayProperties") continue;
				const fDynamic = props.attrs["fDynamic"];
				return fDynamic !== "0" && fDynamic !== "false";
			}
		}
	}
	return true;
}
function childElements(el) {
	const out = [];
	for (const child of el.children) if (typeof child !== "string") out.push(child);
	return out;
}
function findChild(el, localName) {
	for (const child of el.children) if (typeof child !== "string" && child.local === localName) return child;
}
function parseIntOr(raw, fallback) {
	if (raw === void 0) return fallback;
	const n = parseInt(raw, 10);
	return Number.isNaN(n) ? fallback : n;
}
// node_modules/hucre/dist/xlsx/comments-reader.mjs
function parseComments(xml) {
	const comments = new Map();
	const authors = [];
	let inAuthors = false;
	let inAuthor = false;
	let inCommentList = false;
	let inComment = false;
	let inText = false;
	let inT = false;
	let authorText = "";
	let currentRef = "";
	let currentAuthorId = -1;
	let currentText = "";
	parseSax(xml, {
		onOpenTag(tag, attrs) {
			switch (tag.includes(":") ? tag.slice(tag.indexOf(":") + 1) : tag) {
				case "authors":
					inAuthors = true;
					break;
				case "author":
					if (inAuthors) {
						inAuthor = true;
						authorText = "";
					}
					break;
				case "commentList":
					inCommentList = true;
					break;
				case "comment":
					if (inCommentList) {
						inComment = true;
						currentRef = attrs["ref"] ?? "";
						currentAuthorId = attrs["authorId"] ? Number(attrs["authorId"]) : -1;
						currentText = "";
					}
					break;
				case "text":
					if (inComment) inText = true;
					break;
				case "t": if (inText) inT = true;
			}
		},
		onText(text) {
			if (inAuthor) authorText += text;
			else if (inT) currentText += text;
		},
		onCloseTag(tag) {
			switch (tag.includes(":") ? tag.slice(tag.indexOf(":") + 1) : tag) {
				case "authors":
					inAuthors = false;
					break;
				case "author":
					if (inAuthor) {
						authors.push(authorText);
						inAuthor = false;
					}
					break;
				case "commentList":
					inCommentList = false;
					break;
				case "comment":
					if (inComment && currentRef) {
						const comment = { text: currentText };
						if (currentAuthorId >= 0 && currentAuthorId < authors.length) {
							const authorName = authors[currentAuthorId];
							if (authorName) comment.author = authorName;
						}
						comments.set(currentRef, comment);
						inComment = false;
					}
					break;
				case "text":
					inText = false;
					break;
				case "t": inT = false;
			}
		}
	});
	return comments;
}
// node_modules/hucre/dist/xlsx/doc-props-reader.mjs
function getChildText(parent, localName) {
	for (const child of parent.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === localName) return child.children.filter((c) => typeof c === "string").join("") || void 0;
	}
}
function parseW3CDTF(value) {
	if (!value) return void 0;
	const d = new Date(value);
	if (Number.isNaN(d.getTime())) return void 0;
	return d;
}
function parseCoreProperties(xml) {
	const doc = parseXml(xml);
	const props = {};
	for (const child of doc.children) {
		if (typeof child === "string") continue;
		const local = child.local || child.tag;
		const text = child.children.filter((c) => typeof c === "string").join("");
		switch (local) {
			case "title":
				if (text) props.title = text;
				break;
			case "subject":
				if (text) props.subject = text;
				break;
			case "creator":
				if (text) props.creator = text;
				break;
			case "keywords":
				if (text) props.keywords = text;
				break;
			case "description":
				if (text) props.description = text;
				break;
			case "lastModifiedBy":
				if (text) props.lastModifiedBy = text;
				break;
			case "category":
				if (text) props.category = text;
				break;
			case "created":
				if (text) {
					const d = parseW3CDTF(text);
					if (d) props.created = d;
				}
				break;
			case "modified": if (text) {
				const d = parseW3CDTF(text);
				if (d) props.modified = d;
			}
		}
	}
	return props;
}
function parseCustomProperties(xml) {
	const doc = parseXml(xml);
	const custom = {};
	for (const child of doc.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) !== "property") continue;
		const name = child.attrs["name"];
		if (!name) continue;
		for (const vtChild of child.children) {
			if (typeof vtChild === "string") continue;
			const vtLocal = vtChild.local || vtChild.tag;
			const text = vtChild.children.filter((c) => typeof c === "string").join("");
			switch (vtLocal) {
				case "lpwstr":
					custom[name] = text;
					break;
				case "i4":
				case "i8":
				case "int":
					if (text) custom[name] = parseInt(text, 10);
					break;
				case "r8":
				case "decimal":
					if (text) custom[name] = parseFloat(text);
					break;
				case "bool":
					custom[name] = text === "true" || text === "1";
					break;
				case "filetime":
				case "date": if (text) {
					const d = new Date(text);
					if (!Number.isNaN(d.getTime())) custom[name] = d;
				}
			}
			break;
		}
	}
	return custom;
}
function parseAppProperties(xml) {
	const doc = parseXml(xml);
	const props = {};
	const company = getChildText(doc, "Company");
	if (company) props.company = company;
	const manager = getChildText(doc, "Manager");
	if (manager) props.manager = manager;
	return props;
}
// node_modules/hucre/dist/xlsx/theme.mjs
const COLOR_ELEMENT_ORDER = [
	"dk1",
	"lt1",
	"dk2",
	"lt2",
	"accent1",
	"accent2",
	"accent3",
	"accent4",
	"accent5",
	"accent6",
	"hlink",
	"folHlink"
];
function parseThemeColors(xml) {
	const colorMap = new Map();
	let inClrScheme = false;
	let currentSlot = "";
	parseSax(xml, {
		onOpenTag(tag, attrs) {
			if (tag === "clrScheme" || tag === "a:clrScheme") {
				inClrScheme = true;
				return;
			}
			if (!inClrScheme) return;
			const local = tag.includes(":") ? tag.split(":").pop() : tag;
			if (COLOR_ELEMENT_ORDER.includes(local)) {
				currentSlot = local;
				return;
			}
			if (currentSlot) {
				if (local === "srgbClr" && attrs["val"]) colorMap.set(currentSlot, attrs["val"].toUpperCase());
				else if (local === "sysClr" && attrs["lastClr"]) colorMap.set(currentSlot, attrs["lastClr"].toUpperCase());
			}
		},
		onCloseTag(tag) {
			const local = tag.includes(":") ? tag.split(":").pop() : tag;
			if (local === "clrScheme") inClrScheme = false;
			if (currentSlot && COLOR_ELEMENT_ORDER.includes(local)) currentSlot = "";
		}
	});
	return COLOR_ELEMENT_ORDER.map((slot) => colorMap.get(slot) ?? "000000");
}
// node_modules/hucre/dist/xlsx/reader.mjs
const NS_TRANSITIONAL = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const NS_STRICT = "http://purl.oclc.org/ooxml/officeDocument/relationships";
function matchesRelType(rel, type) {
	return rel === `${NS_TRANSITIONAL}/${type}` || rel === `${NS_STRICT}/${type}` || rel.endsWith("/" + type);
}
function decodeUtf8(data) {
	return new TextDecoder("utf-8").decode(data);
}
function resolvePath(base, target) {
	if (target.startsWith("/")) return target.slice(1);
	const baseParts = base.split("/").filter(Boolean);
	const targetParts = target.split("/").filter(Boolean);
	for (const part of targetParts) if (part === "..") baseParts.pop();
	else if (part !== ".") baseParts.push(part);
	return baseParts.join("/");
}
function dirname(path) {
	const idx = path.lastIndexOf("/");
	return idx === -1 ? "" : path.slice(0, idx);
}
async function readXlsx(input, options) {
	let data = await readInputToUint8Array(input, options?.maxInputBytes);
	if (isOle2Container(data)) {
		if (options?.password) data = await decryptAgile(data, options.password);
		else throw new EncryptedFileError("xlsx");
	}
	let zip;
	try {
		zip = new ZipReader(data);
	} catch (err) {
		if (err instanceof ZipError) throw err;
		throw new ParseError("Failed to open XLSX file: not a valid ZIP archive", void 0, { cause: err });
	}
	if (!zip.has("[Content_Types].xml")) throw new ParseError("Invalid XLSX: missing [Content_Types].xml");
	parseContentTypes(decodeUtf8(await zip.extract("[Content_Types].xml")));
	if (!zip.has("_rels/.rels")) throw new ParseError("Invalid XLSX: missing _rels/.rels");
	const workbookRel = parseRelationships(decodeUtf8(await zip.extract("_rels/.rels"))).find((r) => matchesRelType(r.type, "officeDocument"));
	if (!workbookRel) throw new ParseError("Invalid XLSX: cannot find workbook relationship in _rels/.rels");
	const workbookPath = workbookRel.target.startsWith("/") ? workbookRel.target.slice(1) : workbookRel.target;
	const workbookDir = dirname(workbookPath);
	const workbookRelsPath = workbookDir ? `${workbookDir}/_rels/${workbookPath.slice(workbookDir.length + 1)}.rels` : `_rels/${workbookPath}.rels`;
	let workbookRels = [];
	if (zip.has(workbookRelsPath)) workbookRels = parseRelationships(decodeUtf8(await zip.extract(workbookRelsPath)));
	if (!zip.has(workbookPath)) throw new ParseError(`Invalid XLSX: missing workbook at ${workbookPath}`);
	const { sheets: sheetInfos, dateSystem, namedRanges, workbookProtection, activeSheet, pivotCacheRefs } = parseWorkbookXml(decodeUtf8(await zip.extract(workbookPath)), options);
	let sharedStrings = [];
	const ssRel = workbookRels.find((r) => matchesRelType(r.type, "sharedStrings"));
	if (ssRel) {
		const ssPath = resolvePath(workbookDir, ssRel.target);
		if (zip.has(ssPath)) sharedStrings = parseSharedStrings(decodeUtf8(await zip.extract(ssPath)));
	}
	let parsedStyles = null;
	const stylesRel = workbookRels.find((r) => matchesRelType(r.type, "styles"));
	if (stylesRel) {
		const stylesPath = resolvePath(workbookDir, stylesRel.target);
		if (zip.has(stylesPath)) parsedStyles = parseStyles(decodeUtf8(await zip.extract(stylesPath)));
	}
	let themeColors;
	const themePath = workbookDir ? `${workbookDir}/theme/theme1.xml` : "theme/theme1.xml";
	if (zip.has(themePath)) themeColors = parseThemeColors(decodeUtf8(await zip.extract(themePath)));
	let persons;
	const personsRel = workbookRels.find((r) => matchesRelType(r.type, "person"));
	if (personsRel) {
		const personsPath = resolvePath(workbookDir, personsRel.target);
		if (zip.has(personsPath)) persons = parsePersons(decodeUtf8(await zip.extract(personsPath)));
	}
	const externalLinkRels = workbookRels.filter((r) => matchesRelType(r.type, "externalLink")).sort((a, b) => relIdNum(a.id) - relIdNum(b.id));
	const externalLinks = [];
	for (const rel of externalLinkRels) {
		const linkPath = resolvePath(workbookDir, rel.target);
		if (!zip.has(linkPath)) continue;
		const linkXml = decodeUtf8(await zip.extract(linkPath));
		const linkRelsPath = relsPathFor(linkPath);
		const linkRelsXml = zip.has(linkRelsPath) ? decodeUtf8(await zip.extract(linkRelsPath)) : void 0;
		externalLinks.push(parseExternalLink(linkXml, linkRelsXml));
	}
	let cellImages;
	const cellImagesRel = workbookRels.find((r) => r.type === REL_CELL_IMAGES);
	if (cellImagesRel) {
		const cellImagesPath = resolvePath(workbookDir, cellImagesRel.target);
		if (zip.has(cellImagesPath)) {
			const refs = parseCellImages(decodeUtf8(await zip.extract(cellImagesPath)));
			const ciRelsPath = relsPathFor(cellImagesPath);
			const ciDir = dirname(cellImagesPath);
			const media = new Map();
			if (zip.has(ciRelsPath)) {
				const ciRelsXml = decodeUtf8(await zip.extract(ciRelsPath));
				for (const rel of parseRelationships(ciRelsXml)) {
					if (!matchesRelType(rel.type, "image")) continue;
					const mediaPath = resolvePath(ciDir, rel.target);
					if (!zip.has(mediaPath)) continue;
					const ext = mediaPath.split(".").pop()?.toLowerCase() ?? "";
					const type = EXT_TO_IMAGE_TYPE[ext];
					if (!type) continue;
					media.set(rel.id, {
						data: await zip.extract(mediaPath),
						type
					});
				}
			}
			const assembled = assembleCellImages(refs, media);
			if (assembled.length > 0) cellImages = assembled;
		}
	}
	const pivotCachesByCacheId = new Map();
	const pivotCachesByRId = new Map();
	for (const ref of pivotCacheRefs) {
		const rel = workbookRels.find((r) => r.id === ref.rId);
		if (!rel) continue;
		const cachePath = resolvePath(workbookDir, rel.target);
		if (!zip.has(cachePath)) continue;
		const cache = parsePivotCacheDefinition(decodeUtf8(await zip.extract(cachePath)));
		if (!cache) continue;
		cache.cacheId = ref.cacheId;
		const cacheRelsPath = relsPathFor(cachePath);
		if (zip.has(cacheRelsPath)) {
			if (parseRelationships(decodeUtf8(await zip.extract(cacheRelsPath))).some((r) => matchesRelType(r.type, "pivotCacheRecords"))) cache.hasRecords = true;
		}
		pivotCachesByCacheId.set(ref.cacheId, cache);
		pivotCachesByRId.set(ref.rId, cache);
	}
	const pivotCaches = pivotCacheRefs.map((ref) => pivotCachesByCacheId.get(ref.cacheId)).filter((c) => c !== void 0);
	const slicerCacheRels = workbookRels.filter((r) => matchesRelType(r.type, "slicerCache")).sort((a, b) => slicerNumFromTarget(a.target) - slicerNumFromTarget(b.target));
	const slicerCaches = [];
	for (const rel of slicerCacheRels) {
		const cachePath = resolvePath(workbookDir, rel.target);
		if (!zip.has(cachePath)) continue;
		const cache = parseSlicerCache(decodeUtf8(await zip.extract(cachePath)));
		if (cache) slicerCaches.push(cache);
	}
	const timelineCacheRels = workbookRels.filter((r) => matchesRelType(r.type, "timelineCache")).sort((a, b) => slicerNumFromTarget(a.target) - slicerNumFromTarget(b.target));
	const timelineCaches = [];
	for (const rel of timelineCacheRels) {
		const cachePath = resolvePath(workbookDir, rel.target);
		if (!zip.has(cachePath)) continue;
		const cache = parseTimelineCache(decodeUtf8(await zip.extract(cachePath)));
		if (cache) timelineCaches.push(cache);
	}
	let dynamicArrayCm;
	const metadataRel = workbookRels.find((r) => matchesRelType(r.type, "sheetMetadata"));
	if (metadataRel) {
		const metadataPath = resolvePath(workbookDir, metadataRel.target);
		if (zip.has(metadataPath)) dynamicArrayCm = parseDynamicArrayCellMetadata(decodeUtf8(await zip.extract(metadataPath)));
	}
	const sheetRelMap = new Map();
	for (const rel of workbookRels) if (matchesRelType(rel.type, "worksheet")) sheetRelMap.set(rel.id, resolvePath(workbookDir, rel.target));
	const sheetsToRead = filterSheets(sheetInfos, options?.sheets);
	const readStyles = options?.readStyles ?? false;
	const sheets = [];
	for (const info of sheetsToRead) {
		const wsPath = sheetRelMap.get(info.rId);
		if (!wsPath || !zip.has(wsPath)) throw new ParseError(`Invalid XLSX: missing worksheet file for sheet "${info.name}"`);
		const wsDir = dirname(wsPath);
		const wsRelsPath = relsPathFor(wsPath);
		let worksheetRels;
		if (zip.has(wsRelsPath)) worksheetRels = parseRelationships(decodeUtf8(await zip.extract(wsRelsPath)));
		const worksheetCtx = {
			sharedStrings,
			styles: parsedStyles,
			readStyles,
			dateSystem,
			worksheetRels,
			maxRows: options?.maxRows,
			range: options?.range,
			dynamicArrayCm
		};
		const sheet = parseWorksheet(decodeUtf8(await zip.extract(wsPath)), info.name, worksheetCtx);
		if (info.state === "hidden") sheet.hidden = true;
		if (info.state === "veryHidden") sheet.veryHidden = true;
		if (worksheetRels) {
			const drawingRel = worksheetRels.find((r) => matchesRelType(r.type, "drawing"));
			if (drawingRel) {
				const drawingPath = resolvePath(wsDir, drawingRel.target);
				const drawing = await extractSheetDrawing(zip, drawingPath);
				if (drawing.images.length > 0) sheet.images = drawing.images;
				if (drawing.textBoxes.length > 0) sheet.textBoxes = drawing.textBoxes;
				if (drawing.chartRefs.length > 0) {
					const charts = [];
					for (const chartRef of drawing.chartRefs) {
						if (!zip.has(chartRef.path)) continue;
						const chart = parseChart(decodeUtf8(await zip.extract(chartRef.path)));
						if (!chart) continue;
						if (chartRef.anchor) chart.anchor = chartRef.anchor;
						if (chartRef.altText) chart.altText = chartRef.altText;
						if (chartRef.frameTitle) chart.frameTitle = chartRef.frameTitle;
						charts.push(chart);
					}
					if (charts.length > 0) sheet.charts = charts;
				}
			}
		}
		if (worksheetRels) {
			const commentsRel = worksheetRels.find((r) => matchesRelType(r.type, "comments"));
			if (commentsRel) {
				const commentsPath = resolvePath(wsDir, commentsRel.target);
				if (zip.has(commentsPath)) {
					const commentsMap = parseComments(decodeUtf8(await zip.extract(commentsPath)));
					if (commentsMap.size > 0) {
						if (!sheet.cells) sheet.cells = new Map();
						for (const [cellRefStr, comment] of commentsMap) {
							const pos = parseCellRef(cellRefStr);
							const key = `${pos.row},${pos.col}`;
							let cell = sheet.cells.get(key);
							if (!cell) {
								cell = {
									value: (sheet.rows[pos.row] && sheet.rows[pos.row][pos.col]) ?? null,
									type: "string"
								};
								sheet.cells.set(key, cell);
							}
							cell.comment = comment;
						}
					}
				}
			}
			const threadedRel = worksheetRels.find((r) => matchesRelType(r.type, "threadedComment"));
			if (threadedRel) {
				const tcPath = resolvePath(wsDir, threadedRel.target);
				if (zip.has(tcPath)) {
					const threaded = parseThreadedComments(decodeUtf8(await zip.extract(tcPath)));
					if (threaded.length > 0) sheet.threadedComments = threaded;
				}
			}
		}
		if (worksheetRels) {
			const tableRels = worksheetRels.filter((r) => matchesRelType(r.type, "table"));
			if (tableRels.length > 0) {
				const tables = [];
				for (const tableRel of tableRels) {
					const tablePath = resolvePath(wsDir, tableRel.target);
					if (zip.has(tablePath)) {
						const tableDef = parseTableXml(decodeUtf8(await zip.extract(tablePath)));
						if (tableDef) tables.push(tableDef);
					}
				}
				if (tables.length > 0) sheet.tables = tables;
			}
		}
		if (worksheetRels) {
			const pictureRel = worksheetRels.find((r) => matchesRelType(r.type, "image"));
			if (pictureRel) {
				const picturePath = resolvePath(wsDir, pictureRel.target);
				if (zip.has(picturePath)) sheet.backgroundImage = await zip.extract(picturePath);
			}
		}
		if (worksheetRels) {
			const pivotTableRels = worksheetRels.filter((r) => matchesRelType(r.type, "pivotTable"));
			if (pivotTableRels.length > 0) {
				const pivotTables = [];
				for (const ptRel of pivotTableRels) {
					const ptPath = resolvePath(wsDir, ptRel.target);
					if (!zip.has(ptPath)) continue;
					const pivot = parsePivotTable(decodeUtf8(await zip.extract(ptPath)));
					if (!pivot) continue;
					const ptRelsPath = relsPathFor(ptPath);
					if (zip.has(ptRelsPath)) {
						const cacheRel = parseRelationships(decodeUtf8(await zip.extract(ptRelsPath))).find((r) => matchesRelType(r.type, "pivotCacheDefinition"));
						if (cacheRel) {
							const resolvedCachePath = resolvePath(dirname(ptPath), cacheRel.target);
							for (const ref of pivotCacheRefs) {
								const wbRel = workbookRels.find((r) => r.id === ref.rId);
								if (!wbRel) continue;
								if (resolvePath(workbookDir, wbRel.target) === resolvedCachePath) {
									pivot.cacheId = ref.cacheId;
									break;
								}
							}
						}
					}
					const owningCache = pivotCachesByCacheId.get(pivot.cacheId);
					if (owningCache) attachPivotCacheFields(pivot, owningCache);
					pivotTables.push(pivot);
				}
				if (pivotTables.length > 0) sheet.pivotTables = pivotTables;
			}
			const slicerRels = worksheetRels.filter((r) => matchesRelType(r.type, "slicer"));
			if (slicerRels.length > 0) {
				const slicers = [];
				for (const rel of slicerRels) {
					const path = resolvePath(wsDir, rel.target);
					if (!zip.has(path)) continue;
					const slicerXml = decodeUtf8(await zip.extract(path));
					for (const s of parseSlicers(slicerXml)) slicers.push(s);
				}
				if (slicers.length > 0) sheet.slicers = slicers;
			}
			const timelineRels = worksheetRels.filter((r) => matchesRelType(r.type, "timeline"));
			if (timelineRels.length > 0) {
				const timelines = [];
				for (const rel of timelineRels) {
					const path = resolvePath(wsDir, rel.target);
					if (!zip.has(path)) continue;
					const tlXml = decodeUtf8(await zip.extract(path));
					for (const t of parseTimelines(tlXml)) timelines.push(t);
				}
				if (timelines.length > 0) sheet.timelines = timelines;
			}
		}
		sheets.push(sheet);
	}
	let properties;
	if (zip.has("docProps/core.xml")) {
		const coreProps = parseCoreProperties(decodeUtf8(await zip.extract("docProps/core.xml")));
		if (Object.keys(coreProps).length > 0) properties = { ...coreProps };
	}
	if (zip.has("docProps/app.xml")) {
		const appProps = parseAppProperties(decodeUtf8(await zip.extract("docProps/app.xml")));
		if (Object.keys(appProps).length > 0) properties = {
			...properties,
			...appProps
		};
	}
	if (zip.has("docProps/custom.xml")) {
		const customProps = parseCustomProperties(decodeUtf8(await zip.extract("docProps/custom.xml")));
		if (Object.keys(customProps).length > 0) {
			if (!properties) properties = {};
			properties.custom = customProps;
		}
	}
	const workbook = {
		sheets,
		dateSystem
	};
	const remainingNames = applyPrintDefinedNames(sheets, namedRanges);
	if (remainingNames.length > 0) workbook.namedRanges = remainingNames;
	if (properties) workbook.properties = properties;
	if (themeColors) workbook.themeColors = themeColors;
	if (workbookProtection) workbook.workbookProtection = workbookProtection;
	if (activeSheet !== void 0) workbook.activeSheet = activeSheet;
	const baseFont = parsedStyles?.fonts[0];
	if (baseFont && Object.keys(baseFont).length > 0) workbook.defaultFont = baseFont;
	if (persons && persons.length > 0) workbook.persons = persons;
	if (externalLinks.length > 0) workbook.externalLinks = externalLinks;
	if (cellImages && cellImages.length > 0) workbook.cellImages = cellImages;
	if (pivotCaches.length > 0) workbook.pivotCaches = pivotCaches;
	if (slicerCaches.length > 0) workbook.slicerCaches = slicerCaches;
	if (timelineCaches.length > 0) workbook.timelineCaches = timelineCaches;
	return workbook;
}
function slicerNumFromTarget(target) {
	const m = target.match(/(\d+)\.xml$/i);
	return m ? parseInt(m[1], 10) : Number.POSITIVE_INFINITY;
}
function relIdNum(rId) {
	const m = rId.match(/(\d+)$/);
	return m ? parseInt(m[1], 10) : Number.POSITIVE_INFINITY;
}
function relsPathFor(partPath) {
	const slash = partPath.lastIndexOf("/");
	if (slash === -1) return `_rels/${partPath}.rels`;
	return `${partPath.slice(0, slash)}/_rels/${partPath.slice(slash + 1)}.rels`;
}
const EXT_TO_IMAGE_TYPE = {
	png: "png",
	jpg: "jpeg",
	jpeg: "jpeg",
	gif: "gif",
	svg: "svg",
	webp: "webp"
};
async function extractSheetDrawing(zip, drawingPath) {
	if (!zip.has(drawingPath)) return {
		images: [],
		textBoxes: [],
		chartRefs: []
	};
	const drawingXml = decodeUtf8(await zip.extract(drawingPath));
	const drawDir = dirname(drawingPath);
	const drawRelsPath = relsPathFor(drawingPath);
	const imageRelMap = new Map();
	const chartRelMap = new Map();
	if (zip.has(drawRelsPath)) {
		const drawRels = parseRelationships(decodeUtf8(await zip.extract(drawRelsPath)));
		for (const rel of drawRels) if (matchesRelType(rel.type, "image")) imageRelMap.set(rel.id, resolvePath(drawDir, rel.target));
		else if (matchesRelType(rel.type, "chart")) chartRelMap.set(rel.id, resolvePath(drawDir, rel.target));
	}
	const doc = parseXml(drawingXml);
	const images = [];
	const textBoxes = [];
	const chartRefs = [];
	for (const child of doc.children) {
		if (typeof child === "string") continue;
		const local = child.local || child.tag;
		if (local === "twoCellAnchor" || local === "oneCellAnchor" || local === "absoluteAnchor") {
			const chartRid = findChartRid(child);
			if (chartRid) {
				const chartPath = chartRelMap.get(chartRid);
				if (chartPath && !chartRefs.some((r) => r.path === chartPath)) {
					const anchor = local === "absoluteAnchor" ? void 0 : parseChartCellAnchor(child, local);
					const ref = { path: chartPath };
					if (anchor) ref.anchor = anchor;
					const frame = findChildEl(child, "graphicFrame");
					if (frame) {
						const meta = findCNvPrMeta(frame, "nvGraphicFramePr");
						if (meta.altText) ref.altText = meta.altText;
						if (meta.title) ref.frameTitle = meta.title;
					}
					chartRefs.push(ref);
				}
			}
		}
		if (local === "twoCellAnchor") {
			const textBox = parseTwoCellAnchorTextBox(child);
			if (textBox) {
				textBoxes.push(textBox);
				continue;
			}
			const imageInfo = parseTwoCellAnchor(child, imageRelMap);
			if (imageInfo) {
				const imagePath = imageInfo.mediaPath;
				if (zip.has(imagePath)) {
					const img = {
						data: await zip.extract(imagePath),
						type: imageInfo.type,
						anchor: imageInfo.anchor
					};
					if (imageInfo.width !== void 0) img.width = imageInfo.width;
					if (imageInfo.height !== void 0) img.height = imageInfo.height;
					if (imageInfo.altText !== void 0) img.altText = imageInfo.altText;
					if (imageInfo.title !== void 0) img.title = imageInfo.title;
					images.push(img);
				}
			}
		} else if (local === "oneCellAnchor") {
			const imageInfo = parseOneCellAnchor(child, imageRelMap);
			if (imageInfo) {
				const imagePath = imageInfo.mediaPath;
				if (zip.has(imagePath)) {
					const img = {
						data: await zip.extract(imagePath),
						type: imageInfo.type,
						anchor: imageInfo.anchor
					};
					if (imageInfo.width !== void 0) img.width = imageInfo.width;
					if (imageInfo.height !== void 0) img.height = imageInfo.height;
					if (imageInfo.altText !== void 0) img.altText = imageInfo.altText;
					if (imageInfo.title !== void 0) img.title = imageInfo.title;
					images.push(img);
				}
			}
		}
	}
	return {
		images,
		textBoxes,
		chartRefs
	};
}
function parseChartCellAnchor(el, anchorKind) {
	let from;
	let to;
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const c = child;
		const local = c.local || c.tag;
		if (local === "from") from = parseAnchorPosition(c);
		else if (local === "to") to = parseAnchorPosition(c);
	}
	if (!from) return void 0;
	if (anchorKind === "twoCellAnchor" && to) return {
		from,
		to
	};
	return { from };
}
function findChartRid(el) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const c = child;
		if ((c.local || c.tag) === "chart") {
			const rid = c.attrs["r:id"] ?? c.attrs["id"];
			if (rid) return rid;
		}
		const nested = findChartRid(c);
		if (nested) return nested;
	}
}
function parseTwoCellAnchor(el, relMap) {
	let fromRow = 0;
	let fromCol = 0;
	let toRow = 0;
	let toCol = 0;
	let embedId;
	let altText;
	let title;
	let size;
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const c = child;
		const local = c.local || c.tag;
		if (local === "from") {
			const pos = parseAnchorPosition(c);
			fromRow = pos.row;
			fromCol = pos.col;
		} else if (local === "to") {
			const pos = parseAnchorPosition(c);
			toRow = pos.row;
			toCol = pos.col;
		} else if (local === "pic") {
			embedId = findBlipEmbed(c);
			const meta = findCNvPrMeta(c, "nvPicPr");
			altText = meta.altText;
			title = meta.title;
			size = findShapeExtent(c);
		}
	}
	if (!embedId) return null;
	const mediaPath = relMap.get(embedId);
	if (!mediaPath) return null;
	const ext = mediaPath.split(".").pop()?.toLowerCase() ?? "";
	const result = {
		mediaPath,
		type: EXT_TO_IMAGE_TYPE[ext] ?? "png",
		anchor: {
			from: {
				row: fromRow,
				col: fromCol
			},
			to: {
				row: toRow,
				col: toCol
			}
		}
	};
	if (size) {
		result.width = size.width;
		result.height = size.height;
	}
	if (altText) result.altText = altText;
	if (title) result.title = title;
	return result;
}
function findShapeExtent(shapeEl) {
	const spPr = findChildEl(shapeEl, "spPr");
	if (!spPr) return void 0;
	const xfrm = findChildEl(spPr, "xfrm");
	if (!xfrm) return void 0;
	const ext = findChildEl(xfrm, "ext");
	if (!ext) return void 0;
	const cx = Number(ext.attrs["cx"]);
	const cy = Number(ext.attrs["cy"]);
	if (!(cx > 0) || !(cy > 0)) return void 0;
	return {
		width: Math.round(cx / EMU_PER_PIXEL),
		height: Math.round(cy / EMU_PER_PIXEL)
	};
}
function parseTwoCellAnchorTextBox(el) {
	let fromRow = 0;
	let fromCol = 0;
	let toRow = 0;
	let toCol = 0;
	let spElement = null;
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const c = child;
		const local = c.local || c.tag;
		if (local === "from") {
			const pos = parseAnchorPosition(c);
			fromRow = pos.row;
			fromCol = pos.col;
		} else if (local === "to") {
			const pos = parseAnchorPosition(c);
			toRow = pos.row;
			toCol = pos.col;
		} else if (local === "sp") {
			const nvSpPr = findChildEl(c, "nvSpPr");
			if (nvSpPr) {
				const cNvSpPr = findChildEl(nvSpPr, "cNvSpPr");
				if (cNvSpPr && (cNvSpPr.attrs["txBox"] === "1" || cNvSpPr.attrs["txBox"] === "true")) spElement = c;
			}
		}
	}
	if (!spElement) return null;
	const txBody = findChildEl(spElement, "txBody");
	let text = "";
	let fontSize;
	let bold;
	let color;
	if (txBody) {
		const paragraphs = [];
		for (const pChild of txBody.children) {
			if (typeof pChild === "string") continue;
			if ((pChild.local || pChild.tag) === "p") {
				const pText = extractParagraphText(pChild);
				paragraphs.push(pText.text);
				if (pText.fontSize !== void 0 && fontSize === void 0) fontSize = pText.fontSize;
				if (pText.bold !== void 0 && bold === void 0) bold = pText.bold;
				if (pText.color !== void 0 && color === void 0) color = pText.color;
			}
		}
		text = paragraphs.join("\n");
	}
	if (!text) return null;
	let fillColor;
	let borderColor;
	const spPr = findChildEl(spElement, "spPr");
	if (spPr) {
		const solidFill = findChildEl(spPr, "solidFill");
		if (solidFill) {
			const srgbClr = findChildEl(solidFill, "srgbClr");
			if (srgbClr && srgbClr.attrs["val"]) fillColor = srgbClr.attrs["val"];
		}
		const ln = findChildEl(spPr, "ln");
		if (ln) {
			const lnFill = findChildEl(ln, "solidFill");
			if (lnFill) {
				const lnClr = findChildEl(lnFill, "srgbClr");
				if (lnClr && lnClr.attrs["val"]) borderColor = lnClr.attrs["val"];
			}
		}
	}
	const tb = {
		text,
		anchor: {
			from: {
				row: fromRow,
				col: fromCol
			},
			to: {
				row: toRow,
				col: toCol
			}
		}
	};
	const size = findShapeExtent(spElement);
	if (size) {
		tb.width = size.width;
		tb.height = size.height;
	}
	const meta = findCNvPrMeta(spElement, "nvSpPr");
	if (meta.altText) tb.altText = meta.altText;
	if (meta.title) tb.title = meta.title;
	const style = {};
	let hasStyle = false;
	if (fontSize !== void 0) {
		style.fontSize = fontSize;
		hasStyle = true;
	}
	if (bold !== void 0) {
		style.bold = bold;
		hasStyle = true;
	}
	if (color !== void 0) {
		style.color = color;
		hasStyle = true;
	}
	if (fillColor !== void 0) {
		style.fillColor = fillColor;
		hasStyle = true;
	}
	if (borderColor !== void 0) {
		style.borderColor = borderColor;
		hasStyle = true;
	}
	if (hasStyle) tb.style = style;
	return tb;
}
function findChildEl(el, localName) {
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const c = child;
		if ((c.local || c.tag) === localName) return c;
	}
	return null;
}
function extractParagraphText(pEl) {
	let text = "";
	let fontSize;
	let bold;
	let color;
	for (const child of pEl.children) {
		if (typeof child === "string") continue;
		const c = child;
		if ((c.local || c.tag) === "r") {
			const rPr = findChildEl(c, "rPr");
			if (rPr) {
				if (rPr.attrs["sz"]) fontSize = Number(rPr.attrs["sz"]) / 100;
				if (rPr.attrs["b"] === "1" || rPr.attrs["b"] === "true") bold = true;
				const solidFill = findChildEl(rPr, "solidFill");
				if (solidFill) {
					const srgbClr = findChildEl(solidFill, "srgbClr");
					if (srgbClr && srgbClr.attrs["val"]) color = srgbClr.attrs["val"];
				}
			}
			const tEl = findChildEl(c, "t");
			if (tEl) text += tEl.children.filter((ch) => typeof ch === "string").join("");
		}
	}
	return {
		text,
		fontSize,
		bold,
		color
	};
}
const EMU_PER_PIXEL = 9525;
function parseOneCellAnchor(el, relMap) {
	let fromRow = 0;
	let fromCol = 0;
	let widthEmu = 0;
	let heightEmu = 0;
	let embedId;
	let altText;
	let title;
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const c = child;
		const local = c.local || c.tag;
		if (local === "from") {
			const pos = parseAnchorPosition(c);
			fromRow = pos.row;
			fromCol = pos.col;
		} else if (local === "ext") {
			widthEmu = Number(c.attrs["cx"]) || 0;
			heightEmu = Number(c.attrs["cy"]) || 0;
		} else if (local === "pic") {
			embedId = findBlipEmbed(c);
			const meta = findCNvPrMeta(c, "nvPicPr");
			altText = meta.altText;
			title = meta.title;
		}
	}
	if (!embedId) return null;
	const mediaPath = relMap.get(embedId);
	if (!mediaPath) return null;
	const ext = mediaPath.split(".").pop()?.toLowerCase() ?? "";
	const result = {
		mediaPath,
		type: EXT_TO_IMAGE_TYPE[ext] ?? "png",
		anchor: { from: {
			row: fromRow,
			col: fromCol
		} }
	};
	if (widthEmu > 0) result.width = Math.round(widthEmu / EMU_PER_PIXEL);
	if (heightEmu > 0) result.height = Math.round(heightEmu / EMU_PER_PIXEL);
	if (altText) result.altText = altText;
	if (title) result.title = title;
	return result;
}
function findCNvPrMeta(parentEl, wrapperName) {
	const wrapper = findChildEl(parentEl, wrapperName);
	if (!wrapper) return {};
	const cNvPr = findChildEl(wrapper, "cNvPr");
	if (!cNvPr) return {};
	const out = {};
	if (cNvPr.attrs["descr"]) out.altText = cNvPr.attrs["descr"];
	if (cNvPr.attrs["title"]) out.title = cNvPr.attrs["title"];
	return out;
}
function parseAnchorPosition(el) {
	let row = 0;
	let col = 0;
	for (const child of el.children) {
		if (typeof child === "string") continue;
		const c = child;
		const local = c.local || c.tag;
		const text = c.children.filter((ch) => typeof ch === "string").join("");
		if (local === "row") row = Number(text) || 0;
		else if (local === "col") col = Number(text) || 0;
	}
	return {
		row,
		col
	};
}
function findBlipEmbed(picEl) {
	for (const child of picEl.children) {
		if (typeof child === "string") continue;
		const c = child;
		if ((c.local || c.tag) === "blipFill") for (const blipChild of c.children) {
			if (typeof blipChild === "string") continue;
			const bc = blipChild;
			if ((bc.local || bc.tag) === "blip") return bc.attrs["r:embed"] ?? bc.attrs["R:embed"] ?? findEmbedAttr(bc.attrs);
		}
	}
}
function findEmbedAttr(attrs) {
	for (const key of Object.keys(attrs)) if (key.endsWith(":embed") && attrs[key].startsWith("rId")) return attrs[key];
}
function applyPrintDefinedNames(sheets, namedRanges) {
	if (namedRanges.length === 0) return namedRanges;
	const byName = new Map();
	for (const sheet of sheets) byName.set(sheet.name, sheet);
	const remaining = [];
	for (const nr of namedRanges) {
		const isPrintArea = nr.name === "_xlnm.Print_Area";
		const isPrintTitles = nr.name === "_xlnm.Print_Titles";
		const sheet = nr.scope !== void 0 ? byName.get(nr.scope) : void 0;
		if (!isPrintArea && !isPrintTitles || !sheet) {
			remaining.push(nr);
			continue;
		}
		const pageSetup = sheet.pageSetup ?? (sheet.pageSetup = {});
		if (isPrintArea) {
			const area = nr.range.split(",").map(stripSheetQualifier).filter((part) => part.length > 0).join(",");
			if (area) pageSetup.printArea = area;
		} else for (const raw of nr.range.split(",")) {
			const part = stripSheetQualifier(raw);
			if (!part) continue;
			if (/\d/.test(part)) pageSetup.printTitlesRow = part;
			else pageSetup.printTitlesColumn = part;
		}
	}
	return remaining;
}
function stripSheetQualifier(range) {
	const trimmed = range.trim();
	const bang = trimmed.lastIndexOf("!");
	return bang === -1 ? trimmed : trimmed.slice(bang + 1);
}
function parseWorkbookXml(xml, options) {
	const doc = parseXml(xml);
	const sheets = [];
	const namedRanges = [];
	const pivotCacheRefs = [];
	let dateSystem = "1900";
	if (options?.dateSystem === "1904") dateSystem = "1904";
	else if (options?.dateSystem === "1900") dateSystem = "1900";
	let wbProtection;
	let activeSheet;
	for (const child of doc.children) {
		if (typeof child === "string") continue;
		const local = child.local || child.tag;
		if (local === "workbookPr") {
			if (child.attrs["date1904"] === "1" || child.attrs["date1904"] === "true") {
				if (!options?.dateSystem || options.dateSystem === "auto") dateSystem = "1904";
			}
		}
		if (local === "workbookProtection") {
			const lockStructure = child.attrs["lockStructure"] === "1" || child.attrs["lockStructure"] === "true";
			const lockWindows = child.attrs["lockWindows"] === "1" || child.attrs["lockWindows"] === "true";
			if (lockStructure || lockWindows) {
				wbProtection = {};
				if (lockStructure) wbProtection.lockStructure = true;
				if (lockWindows) wbProtection.lockWindows = true;
			}
		}
		if (local === "bookViews") for (const viewChild of child.children) {
			if (typeof viewChild === "string") continue;
			if ((viewChild.local || viewChild.tag) !== "workbookView") continue;
			const tab = Number(viewChild.attrs["activeTab"]);
			if (Number.isInteger(tab) && tab > 0 && activeSheet === void 0) activeSheet = tab;
		}
		if (local === "sheets") for (const sheetChild of child.children) {
			if (typeof sheetChild === "string") continue;
			if ((sheetChild.local || sheetChild.tag) === "sheet") {
				const name = sheetChild.attrs["name"] ?? "";
				const sheetId = Number(sheetChild.attrs["sheetId"] ?? "0");
				const rId = sheetChild.attrs["r:id"] ?? sheetChild.attrs["R:id"] ?? findRIdAttr(sheetChild.attrs) ?? "";
				const stateRaw = sheetChild.attrs["state"];
				let state = "visible";
				if (stateRaw === "hidden") state = "hidden";
				else if (stateRaw === "veryHidden") state = "veryHidden";
				if (name && rId) sheets.push({
					name,
					sheetId,
					rId,
					state
				});
			}
		}
		if (local === "pivotCaches") for (const pcChild of child.children) {
			if (typeof pcChild === "string") continue;
			if ((pcChild.local || pcChild.tag) === "pivotCache") {
				const cacheIdRaw = pcChild.attrs["cacheId"];
				const cacheId = cacheIdRaw === void 0 ? NaN : Number(cacheIdRaw);
				const rId = pcChild.attrs["r:id"] ?? pcChild.attrs["R:id"] ?? findRIdAttr(pcChild.attrs) ?? "";
				if (rId && !Number.isNaN(cacheId)) pivotCacheRefs.push({
					cacheId,
					rId
				});
			}
		}
	}
	for (const child of doc.children) {
		if (typeof child === "string") continue;
		if ((child.local || child.tag) === "definedNames") for (const dnChild of child.children) {
			if (typeof dnChild === "string") continue;
			if ((dnChild.local || dnChild.tag) === "definedName") {
				const name = dnChild.attrs["name"] ?? "";
				const rangeText = dnChild.children.filter((c) => typeof c === "string").join("");
				if (name && rangeText) {
					const nr = {
						name,
						range: rangeText
					};
					const localSheetId = dnChild.attrs["localSheetId"];
					if (localSheetId !== void 0) {
						const idx = Number(localSheetId);
						if (idx >= 0 && idx < sheets.length) nr.scope = sheets[idx].name;
					}
					if (dnChild.attrs["comment"]) nr.comment = dnChild.attrs["comment"];
					namedRanges.push(nr);
				}
			}
		}
	}
	return {
		sheets,
		dateSystem,
		namedRanges,
		workbookProtection: wbProtection,
		activeSheet,
		pivotCacheRefs
	};
}
function findRIdAttr(attrs) {
	for (const key of Object.keys(attrs)) if (key.endsWith(":id") && attrs[key].startsWith("rId")) return attrs[key];
}
function filterSheets(allSheets, filter) {
	if (filter === void 0) return allSheets;
	if (typeof filter === "function") {
		const result = [];
		for (let i = 0; i < allSheets.length; i++) {
			const info = allSheets[i];
			if (filter({
				name: info.name,
				index: i,
				hidden: info.state === "hidden",
				veryHidden: info.state === "veryHidden"
			}, i)) result.push(info);
		}
		return result;
	}
	if (filter.length === 0) return allSheets;
	const result = [];
	for (const spec of filter) if (typeof spec === "number") {
		if (spec >= 0 && spec < allSheets.length) result.push(allSheets[spec]);
	} else {
		const found = allSheets.find((s) => s.name === spec);
		if (found) result.push(found);
	}
	return result;
}
function parseTableXml(xml) {
	const doc = parseXml(xml);
	const name = doc.attrs["name"] ?? "";
	const displayName = doc.attrs["displayName"] ?? name;
	const ref = doc.attrs["ref"] ?? "";
	if (!name) return null;
	const totalsRowCount = doc.attrs["totalsRowCount"];
	const showTotalRow = totalsRowCount !== void 0 && totalsRowCount !== "0";
	const columns = [];
	let style;
	let showRowStripes;
	let showColumnStripes;
	let showAutoFilter = false;
	for (const child of doc.children) {
		if (typeof child === "string") continue;
		const local = child.local || child.tag;
		if (local === "autoFilter") showAutoFilter = true;
		else if (local === "tableColumns") for (const colChild of child.children) {
			if (typeof colChild === "string") continue;
			if ((colChild.local || colChild.tag) === "tableColumn") {
				const col = { name: colChild.attrs["name"] ?? "" };
				if (colChild.attrs["totalsRowFunction"]) col.totalFunction = colChild.attrs["totalsRowFunction"];
				if (colChild.attrs["totalsRowLabel"]) col.totalLabel = colChild.attrs["totalsRowLabel"];
				for (const formulaChild of colChild.children) {
					if (typeof formulaChild === "string") continue;
					if ((formulaChild.local || formulaChild.tag) === "totalsRowFormula") {
						const formulaText = formulaChild.children.filter((c) => typeof c === "string").join("");
						if (formulaText) col.totalFormula = formulaText;
					}
				}
				columns.push(col);
			}
		}
		else if (local === "tableStyleInfo") {
			style = child.attrs["name"];
			showRowStripes = child.attrs["showRowStripes"] === "1";
			showColumnStripes = child.attrs["showColumnStripes"] === "1";
		}
	}
	const tableDef = {
		name,
		columns
	};
	if (displayName && displayName !== name) tableDef.displayName = displayName;
	if (ref) tableDef.range = ref;
	if (style) tableDef.style = style;
	if (showRowStripes !== void 0) tableDef.showRowStripes = showRowStripes;
	if (showColumnStripes !== void 0) tableDef.showColumnStripes = showColumnStripes;
	tableDef.showAutoFilter = showAutoFilter;
	if (showTotalRow) tableDef.showTotalRow = true;
	return tableDef;
}
new TextDecoder("utf-8");
// node_modules/hucre/dist/xlsx/worksheet-writer.mjs
const PAPER_SIZE_MAP = {
	letter: 1,
	legal: 5,
	a3: 8,
	a4: 9,
	a5: 11,
	b4: 12,
	b5: 13,
	executive: 7,
	tabloid: 3
};
const PAPER_SIZE_REVERSE = {};
for (const [name, num] of Object.entries(PAPER_SIZE_MAP)) PAPER_SIZE_REVERSE[num] = name;
// node_modules/hucre/dist/cell-utils.mjs
const SHEET_QUALIFIER = "(?:\\$?(?:'(?:[^']|'')*'|[A-Za-z_][A-Za-z0-9_]*)[.!])?";
const A1_REF = "\\$?[A-Z]{1,3}\\$?\\d+";
new RegExp(`(?<![A-Za-z0-9_$.!])(${SHEET_QUALIFIER})(${A1_REF})(?::(${SHEET_QUALIFIER})(${A1_REF}))?(?![A-Za-z0-9_(])`, "g");
new TextDecoder("utf-8");
new TextEncoder();
new TextDecoder("utf-8");
// node_modules/hucre/dist/_format.mjs
const LOCALE_MAP = {
	"en-US": {
		decimal: ".",
		thousands: ",",
		currency: "$"
	},
	"de-DE": {
		decimal: ",",
		thousands: ".",
		currency: "€"
	},
	"fr-FR": {
		decimal: ",",
		thousands: "\xA0",
		currency: "€"
	},
	"tr-TR": {
		decimal: ",",
		thousands: ".",
		currency: "₺"
	}
};
function resolveLocale(locale) {
	if (!locale) return void 0;
	return LOCALE_MAP[locale];
}
function formatValue(value, numFmt, options) {
	if (value === null || value === void 0) return "";
	if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
	if (!numFmt || /^General$/i.test(numFmt.trim())) {
		if (value instanceof Date) return value.toISOString();
		return String(value);
	}
	const sections = splitSections(numFmt);
	if (typeof value === "string") return applyTextSection(value, sections.length >= 4 ? sections[3] : sections[0]);
	let numValue;
	if (value instanceof Date) numValue = dateToSerial(value, options?.is1904);
	else if (typeof value === "number") numValue = value;
	else return String(value);
	let section;
	if (sections.length >= 3) {
		if (numValue > 0) section = sections[0];
		else if (numValue < 0) {
			section = sections[1];
			numValue = Math.abs(numValue);
		} else section = sections[2];
	} else if (sections.length === 2) {
		if (numValue >= 0) section = sections[0];
		else {
			section = sections[1];
			numValue = Math.abs(numValue);
		}
	} else section = sections[0];
	const condResult = extractCondition(section);
	if (condResult.condition) {
		if (sections.length >= 2) {
			if (evaluateCondition(typeof value === "number" ? value : numValue, condResult.condition)) section = condResult.rest;
			else section = sections.length >= 2 ? stripCondition(sections[1]) : condResult.rest;
		} else section = condResult.rest;
	}
	const localeInfo = resolveLocale(options?.locale);
	return applyNumberSection(numValue, section, localeInfo, options?.is1904);
}
function splitSections(fmt) {
	const sections = [];
	let current = "";
	let inQuote = false;
	let i = 0;
	while (i < fmt.length) {
		const ch = fmt[i];
		if (ch === "\\") {
			current += ch;
			i++;
			if (i < fmt.length) {
				current += fmt[i];
				i++;
			}
			continue;
		}
		if (ch === "\"") {
			inQuote = !inQuote;
			current += ch;
			i++;
			continue;
		}
		if (ch === ";" && !inQuote) {
			sections.push(current);
			current = "";
			i++;
			continue;
		}
		current += ch;
		i++;
	}
	sections.push(current);
	return sections;
}
function stripColorCodes(fmt) {
	return fmt.replace(/\[(Black|Blue|Cyan|Green|Magenta|Red|White|Yellow|Color\s*\d+)\]/gi, "");
}
function stripLocalePrefix(fmt) {
	return fmt.replace(/\[\$[^\]]*\]/g, "");
}
function stripFillPadding(fmt) {
	return fmt.replace(/[_*]./g, "");
}
function cleanSection(fmt) {
	let cleaned = stripColorCodes(fmt);
	cleaned = stripLocalePrefix(cleaned);
	cleaned = stripFillPadding(cleaned);
	return cleaned;
}
function extractCondition(fmt) {
	const match = fmt.match(/\[([<>=!]+)(-?\d+(?:\.\d+)?)\]/);
	if (!match) return {
		condition: null,
		rest: fmt
	};
	return {
		condition: {
			operator: match[1],
			value: Number(match[2])
		},
		rest: fmt.replace(match[0], "")
	};
}
function stripCondition(fmt) {
	return fmt.replace(/\[([<>=!]+)(-?\d+(?:\.\d+)?)\]/, "");
}
function evaluateCondition(value, cond) {
	switch (cond.operator) {
		case ">": return value > cond.value;
		case "<": return value < cond.value;
		case ">=": return value >= cond.value;
		case "<=": return value <= cond.value;
		case "=":
		case "==": return value === cond.value;
		case "<>":
		case "!=": return value !== cond.value;
		default: return true;
	}
}
function applyTextSection(value, section) {
	const expanded = expandLiterals(cleanSection(section));
	if (expanded.includes("@")) return expanded.replace(/@/g, value);
	return value;
}
function expandLiterals(fmt) {
	let result = "";
	let i = 0;
	while (i < fmt.length) if (fmt[i] === "\"") {
		i++;
		while (i < fmt.length && fmt[i] !== "\"") {
			result += fmt[i];
			i++;
		}
		i++;
	} else if (fmt[i] === "\\") {
		i++;
		if (i < fmt.length) {
			result += fmt[i];
			i++;
		}
	} else {
		result += fmt[i];
		i++;
	}
	return result;
}
function applyNumberSection(value, section, locale, is1904) {
	const cleaned = cleanSection(section);
	if (cleaned.trim() === "@") return String(value);
	if (isDateFormat(cleaned)) return formatDate(serialToDate(value, is1904), section, value);
	if (cleaned.includes("%")) return formatPercentage(value, cleaned, locale);
	if (/[eE][+-]/.test(cleaned) || /[eE]\d/.test(cleaned)) return formatScientific(value, cleaned, locale);
	if (isFractionFormat(cleaned)) return formatFraction(value, cleaned);
	return formatNumber(value, cleaned, locale);
}
function formatPercentage(value, fmt, locale) {
	return formatNumber(value * 100, fmt.replace(/%/g, ""), locale) + "%";
}
function formatScientific(value, fmt, locale) {
	const match = fmt.match(/^([#0?.,]*?)([eE])([+-])(\d+)$/);
	if (!match) {
		const decMatch = fmt.match(/\.([0#?]+)[eE]/);
		const decPlaces = decMatch ? decMatch[1].length : 2;
		return formatExponentialString(value.toExponential(decPlaces), fmt);
	}
	const mantissaFmt = match[1];
	const eChar = match[2];
	const signChar = match[3];
	const expDigits = match[4].length;
	const dotIdx = mantissaFmt.indexOf(".");
	const decPlaces = dotIdx >= 0 ? mantissaFmt.length - dotIdx - 1 : 0;
	const parts = value.toExponential(decPlaces).split(/[eE]/);
	let mantissa = parts[0];
	let exp = Number.parseInt(parts[1], 10);
	if (locale && locale.decimal !== ".") mantissa = mantissa.replace(".", locale.decimal);
	const expSign = exp >= 0 ? "+" : "-";
	const absExp = Math.abs(exp).toString().padStart(expDigits, "0");
	const displaySign = signChar === "+" ? expSign : exp < 0 ? "-" : "";
	return mantissa + eChar + displaySign + absExp;
}
function formatExponentialString(expStr, fmt) {
	const parts = expStr.split(/[eE]/);
	const mantissa = parts[0];
	let exp = Number.parseInt(parts[1], 10);
	const eChar = fmt.includes("E") ? "E" : "e";
	const hasPlus = fmt.includes("E+") || fmt.includes("e+");
	const expSign = exp >= 0 ? "+" : "-";
	const absExp = Math.abs(exp).toString().padStart(2, "0");
	const displaySign = hasPlus ? expSign : exp < 0 ? "-" : "";
	return mantissa + eChar + displaySign + absExp;
}
const FRACTION_PARTS = /([?#0]+)\/(\d+|[?#0]+)/;
function isFractionFormat(fmt) {
	return FRACTION_PARTS.test(maskLiterals(fmt));
}
function maskLiterals(fmt) {
	let out = "";
	let i = 0;
	while (i < fmt.length) {
		const ch = fmt[i];
		if (ch === "\"") {
			const close = fmt.indexOf("\"", i + 1);
			const end = close === -1 ? fmt.length : close + 1;
			out += MASK.repeat(end - i);
			i = end;
			continue;
		}
		if (ch === "\\") {
			const span = i + 1 < fmt.length ? 2 : 1;
			out += MASK.repeat(span);
			i += span;
			continue;
		}
		out += ch;
		i++;
	}
	return out;
}
const MASK = "";
function formatFraction(value, fmt) {
	const fracMatch = maskLiterals(fmt).match(FRACTION_PARTS);
	if (!fracMatch) return String(value);
	const fracAt = fracMatch.index ?? 0;
	const head = extractLiterals(fmt.slice(0, fracAt));
	const tail = expandLiterals(fmt.slice(fracAt + fracMatch[0].length));
	const hasIntPart = /[#0?]/.test(head.core);
	const intPart = Math.trunc(value);
	const target = hasIntPart ? Math.abs(value - intPart) : Math.abs(value);
	const denomLen = fracMatch[2].length;
	const fixedDenom = /^\d+$/.test(fracMatch[2]) ? Number.parseInt(fracMatch[2], 10) : 0;
	let bestNum;
	let bestDen;
	if (target === 0) {
		bestNum = 0;
		bestDen = fixedDenom > 0 ? fixedDenom : 1;
	} else if (fixedDenom > 0) {
		bestDen = fixedDenom;
		bestNum = Math.round(target * fixedDenom);
	} else {
		const result = findBestFraction(target, Math.pow(10, denomLen) - 1);
		bestNum = result.num;
		bestDen = result.den;
	}
	if (bestNum === 0) {
		if (hasIntPart && intPart !== 0) return head.prefix + String(intPart) + tail;
		return head.prefix + String(intPart) + "      " + tail;
	}
	const sign = value < 0 && !head.prefix.includes("-") ? "-" : "";
	const whole = hasIntPart && intPart !== 0 ? String(Math.abs(intPart)) + head.suffix : "";
	const numStr = String(bestNum).padStart(fracMatch[1].length, " ");
	const denStr = String(bestDen).padStart(fracMatch[2].length, " ");
	return head.prefix + sign + whole + numStr + "/" + denStr + tail;
}
function findBestFraction(value, maxDen) {
	let bestNum = 0;
	let bestDen = 1;
	let bestError = Math.abs(value);
	for (let den = 1; den <= maxDen; den++) {
		const num = Math.round(value * den);
		const error = Math.abs(value - num / den);
		if (error < bestError) {
			bestError = error;
			bestNum = num;
			bestDen = den;
			if (error === 0) break;
		}
	}
	return {
		num: bestNum,
		den: bestDen
	};
}
function formatNumber(value, fmt, locale) {
	const { prefix, suffix, core } = extractLiterals(fmt);
	if (!core.trim()) return prefix + suffix;
	const useThousandSep = /[#0?],[#0?]/.test(core);
	const scaleMatch = core.match(/,+$/);
	const scaleDown = scaleMatch ? scaleMatch[0].length : 0;
	let scaledValue = value;
	for (let s = 0; s < scaleDown; s++) scaledValue /= 1e3;
	const dotIndex = core.indexOf(".");
	let decimalPlaces = 0;
	if (dotIndex >= 0) decimalPlaces = core.slice(dotIndex + 1).replace(/[^0#?]/g, "").length;
	const roundedValue = roundToDecimal(Math.abs(scaledValue), decimalPlaces);
	const isNegative = value < 0;
	const [intStr, decStr] = splitNumber(roundedValue, decimalPlaces);
	const formattedInt = formatIntegerPart(intStr, (dotIndex >= 0 ? core.slice(0, dotIndex) : core).replace(/,/g, ""), useThousandSep);
	let formattedDec = "";
	if (dotIndex >= 0) formattedDec = "." + formatDecimalPart(decStr, core.slice(dotIndex + 1));
	let localizedInt = formattedInt;
	let localizedDec = formattedDec;
	if (locale) {
		if (locale.thousands !== "," && useThousandSep) localizedInt = localizedInt.replace(/,/g, locale.thousands);
		if (locale.decimal !== "." && localizedDec.length > 0) localizedDec = locale.decimal + localizedDec.slice(1);
	}
	let result = prefix;
	if (isNegative && !prefix.includes("-")) result += "-";
	result += localizedInt + localizedDec + suffix;
	return result;
}
function extractLiterals(fmt) {
	let prefix = "";
	let suffix = "";
	let core = "";
	let i = 0;
	let foundDigitPlaceholder = false;
	let afterDigits = false;
	while (i < fmt.length) {
		const ch = fmt[i];
		if (ch === "\"") {
			let literal = "";
			i++;
			while (i < fmt.length && fmt[i] !== "\"") {
				literal += fmt[i];
				i++;
			}
			i++;
			if (!foundDigitPlaceholder) prefix += literal;
			else {
				afterDigits = true;
				suffix += literal;
			}
			continue;
		}
		if (ch === "\\") {
			i++;
			if (i < fmt.length) {
				if (!foundDigitPlaceholder) prefix += fmt[i];
				else {
					afterDigits = true;
					suffix += fmt[i];
				}
				i++;
			}
			continue;
		}
		if ("#0?.,%Ee".includes(ch)) {
			if (afterDigits && "#0?".includes(ch)) {
				core += suffix + ch;
				suffix = "";
				afterDigits = false;
			} else core += ch;
			if ("#0?".includes(ch)) foundDigitPlaceholder = true;
			i++;
			continue;
		}
		if (ch === ",") {
			if (foundDigitPlaceholder) core += ch;
			i++;
			continue;
		}
		if (!foundDigitPlaceholder) prefix += ch;
		else {
			afterDigits = true;
			suffix += ch;
		}
		i++;
	}
	return {
		prefix,
		suffix,
		core
	};
}
function roundToDecimal(value, decimals) {
	const factor = Math.pow(10, decimals);
	return Math.round(value * factor) / factor;
}
function splitNumber(value, decimalPlaces) {
	const fixed = value.toFixed(decimalPlaces);
	const dotIdx = fixed.indexOf(".");
	if (dotIdx < 0) return [fixed, ""];
	return [fixed.slice(0, dotIdx), fixed.slice(dotIdx + 1)];
}
function formatIntegerPart(intStr, fmt, useThousandSep) {
	const minDigits = (fmt.match(/0/g) || []).length;
	const hasHash = fmt.includes("#");
	let digits = intStr;
	if (digits === "0" && minDigits === 0 && hasHash) digits = "";
	if (!/[^0#?]/.test(fmt)) {
		let padded = digits;
		if (padded.length < minDigits) padded = padded.padStart(minDigits, "0");
		if (useThousandSep && padded.length > 0) padded = addThousandSeparators(padded);
		return padded;
	}
	const firstPlaceholder = fmt.search(/[0#?]/);
	const out = [];
	let d = digits.length - 1;
	for (let i = fmt.length - 1; i >= 0; i--) {
		const ch = fmt[i];
		if (ch !== "0" && ch !== "#" && ch !== "?") {
			out.push(ch);
			continue;
		}
		if (d >= 0) {
			if (i === firstPlaceholder) {
				out.push(digits.slice(0, d + 1));
				d = -1;
			} else {
				out.push(digits[d]);
				d--;
			}
		} else if (ch === "0") out.push("0");
		else if (ch === "?") out.push(" ");
	}
	return out.reverse().join("");
}
function formatDecimalPart(decStr, fmt) {
	let result = "";
	const cleanFmt = fmt.replace(/[^0#?]/g, "");
	const significant = decStr.replace(/0+$/, "").length;
	for (let i = 0; i < cleanFmt.length; i++) {
		const placeholder = cleanFmt[i];
		const digit = i < decStr.length ? decStr[i] : "0";
		switch (placeholder) {
			case "0":
				result += digit;
				break;
			case "#":
				if (hasSignificantDigits(decStr, i)) result += digit;
				break;
			case "?": if (i < significant) result += digit;
			else result += " ";
		}
	}
	return result;
}
function hasSignificantDigits(str, fromIndex) {
	for (let i = fromIndex; i < str.length; i++) if (str[i] !== "0") return true;
	return false;
}
function addThousandSeparators(intStr) {
	const negative = intStr.startsWith("-");
	const digits = negative ? intStr.slice(1) : intStr;
	let result = "";
	const len = digits.length;
	for (let i = 0; i < len; i++) {
		if (i > 0 && (len - i) % 3 === 0) result += ",";
		result += digits[i];
	}
	return negative ? "-" + result : result;
}
// src/datasets/formats/workbook.ts
const LOCAL_DATES = {
	"m/d/yyyy": "yyyy-mm-dd",
	"m/d/yyyy h:mm": "yyyy-mm-dd hh:mm"
};
const EXCEL_DIGITS = 15;
function cellsSpanned(xml) {
	let [rows, columns] = [0, 0];
	for (const [, name = ""] of xml.matchAll(/\sr\s*=\s*["']([A-Za-z]*\d+)["']/g)) {
		const { row, col } = parseCellRef(/^\d/.test(name) ? `A${name}` : name);
		[rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
	}
	return rows * columns;
}
function withinLimits(bytes, file) {
	let unpacked = 0;
	const filter = ({ name, originalSize }) => {
		if (!/\.(?:xml|rels)$/i.test(name)) return false;
		unpacked += originalSize;
		if (unpacked <= (require_documents ??= require("./chunk-documents.js")).MAX_MIB.dataset * 2 ** 20) return true;
		return (require_model ??= require("./chunk-model.js")).refuse(`the workbook is over the limit of ${(require_documents ??= require("./chunk-documents.js")).MAX_MIB.dataset} MiB once unpacked. Save it as CSV.`, { file });
	};
	const parts = unzipSync(bytes, { filter });
	if (Object.values(parts).reduce((total, part) => total + cellsSpanned(strFromU8(part)), 0) > 2e6) (require_model ??= require("./chunk-model.js")).refuse(`the sheets span more than the limit of ${(require_documents ??= require("./chunk-documents.js")).MAX_VALUES} cells. Delete unused rows and columns.`, { file });
	return parts;
}
function shownText(value, cell) {
	if (typeof value === "string") return value.replace(/\r\n?/g, "\n");
	if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
	if (value === null || value === void 0) return "";
	const format = cell?.style?.numFmt;
	const isPlain = !format || /^(?:general|@)$/i.test(format);
	if (typeof value === "number" && isPlain) return String(Number.isInteger(value) ? BigInt(value) : Number(value.toPrecision(EXCEL_DIGITS)));
	const spelt = format?.replace(/\[\$([^\]-]+)(?:-[^\]]*)?\]/g, "\"$1\"") ?? "yyyy-mm-dd";
	return formatValue(value, LOCAL_DATES[spelt] ?? spelt);
}
function faultOf(cell, isStale) {
	if (cell?.type === "error") return `shows the error ${cell.value}. Correct it`;
	return cell?.formula !== void 0 && (cell.value === null || isStale && cell.value === 0) ? "has a formula with no saved result. Open the file in Excel and save it" : void 0;
}
function readSheet({ name, rows, cells, merges = [], hidden, veryHidden }, isStale) {
	const faults = new Map();
	const texts = rows.map((values, row) => values.map((value, column) => {
		const cell = cells?.get(`${row},${column}`);
		const fault = faultOf(cell, isStale);
		if (fault) faults.set(row, `cell ${column + 1} ${fault}.`);
		return fault ? "#" : shownText(value, cell);
	}));
	let room = (require_documents ??= require("./chunk-documents.js")).MAX_VALUES;
	for (const { startRow, endRow, startCol } of merges) for (let row = startRow + 1; row <= endRow && row < texts.length && room-- > 0; row++) {
		const below = texts[row];
		if (below.some(Boolean)) below[startCol] = texts[startRow]?.[startCol] ?? "";
	}
	return {
		name,
		rows: texts,
		faults,
		isHidden: Boolean(hidden || veryHidden)
	};
}
async function readWorkbook(file) {
	if ((require_documents ??= require("./chunk-documents.js")).sizeOfFile(file) > (require_documents ??= require("./chunk-documents.js")).MAX_MIB.workbook * 2 ** 20) (require_model ??= require("./chunk-model.js")).refuse(`the file is over the limit of ${(require_documents ??= require("./chunk-documents.js")).MAX_MIB.workbook} MiB. Save it as CSV.`, { file });
	try {
		const parts = withinLimits((0, (node_fs ??= require("node:fs")).readFileSync)(file), file);
		const { sheets } = await readXlsx(zipSync(parts, { level: 0 }), { readStyles: true });
		const isStale = /fullCalcOnLoad="(?:1|true)"/.test(strFromU8(parts["xl/workbook.xml"] ?? new Uint8Array()));
		return sheets.map((sheet) => readSheet(sheet, isStale));
	} catch (error) {
		if (error instanceof (require_model ??= require("./chunk-model.js")).InputError) throw error;
		return (require_model ??= require("./chunk-model.js")).refuse(`this is not a readable .xlsx file (${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}). Save it from Excel as "Excel Workbook", with no password.`, { file });
	}
}
exports.readWorkbook = readWorkbook;
