import { createHash, generateKeyPairSync, type KeyObject, randomBytes, sign, X509Certificate } from "node:crypto";
import { isIPv4 } from "node:net";
import { BitString, Integer, OctetString, Utf8String } from "asn1js";
import {
  AlgorithmIdentifier,
  AttributeTypeAndValue,
  AuthorityKeyIdentifier,
  BasicConstraints,
  Certificate,
  Extension,
  ExtKeyUsage,
  GeneralName,
  GeneralNames,
  PublicKeyInfo,
  RelativeDistinguishedNames,
  Time,
} from "pkijs";

const DAY_MS = 24 * 60 * 60 * 1000;
const OID = {
  commonName: "2.5.4.3",
  subjectKeyIdentifier: "2.5.29.14",
  keyUsage: "2.5.29.15",
  subjectAltName: "2.5.29.17",
  basicConstraints: "2.5.29.19",
  authorityKeyIdentifier: "2.5.29.35",
  extendedKeyUsage: "2.5.29.37",
  serverAuth: "1.3.6.1.5.5.7.3.1",
  ecdsaWithSha256: "1.2.840.10045.4.3.2",
};
const KEY_USAGE = { digitalSignature: { bits: 0x80, unusedBits: 7 }, keyCertSign: { bits: 0x04, unusedBits: 2 } };
const ALT_NAME = { dns: 2, ip: 7 } as const;

interface Party {
  name: RelativeDistinguishedNames;
  privateKey: KeyObject;
  publicKey: PublicKeyInfo;
  keyId: OctetString;
}

function newParty(commonName: string): Party {
  const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const encoded = new Uint8Array(publicKey.export({ type: "spki", format: "der" }));
  const name = new AttributeTypeAndValue({ type: OID.commonName, value: new Utf8String({ value: commonName }) });
  return {
    name: new RelativeDistinguishedNames({ typesAndValues: [name] }),
    privateKey,
    publicKey: PublicKeyInfo.fromBER(encoded),
    keyId: new OctetString({ valueHex: createHash("sha256").update(encoded).digest().subarray(0, 20) }),
  };
}

const extension = (extnID: string, value: { toBER(): ArrayBuffer }, critical = false): Extension =>
  new Extension({ extnID, critical, extnValue: value.toBER() });

const keyUsage = ({ bits, unusedBits }: { bits: number; unusedBits: number }): Extension =>
  extension(OID.keyUsage, new BitString({ valueHex: Uint8Array.of(bits), unusedBits }), true);

/** Returns PEM. From 3.13, Python refuses a chain without key identifiers, or whose authority states no key usage. */
function certify(subject: Party, issuer: Party, extensions: Extension[]): string {
  const algorithm = new AlgorithmIdentifier({ algorithmId: OID.ecdsaWithSha256 });
  const certificate = new Certificate({
    version: 2,
    // The first byte keeps it positive, which Go requires.
    serialNumber: new Integer({ valueHex: Uint8Array.of(1, ...randomBytes(15)) }),
    subject: subject.name,
    issuer: issuer.name,
    notBefore: new Time({ value: new Date(Math.floor(Date.now() / DAY_MS - 1) * DAY_MS) }),
    notAfter: new Time({ value: new Date(Math.floor(Date.now() / DAY_MS + 8) * DAY_MS) }),
    subjectPublicKeyInfo: subject.publicKey,
    signature: algorithm,
    signatureAlgorithm: algorithm,
    extensions: [
      extension(OID.subjectKeyIdentifier, subject.keyId),
      extension(OID.authorityKeyIdentifier, new AuthorityKeyIdentifier({ keyIdentifier: issuer.keyId }).toSchema()),
      ...extensions,
    ],
  });
  // The library's own `sign` goes through Web Crypto, which is asynchronous and slower to load.
  certificate.tbsView = new Uint8Array(certificate.encodeTBS().toBER());
  certificate.signatureValue = new BitString({ valueHex: sign("sha256", certificate.tbsView, issuer.privateKey) });
  return new X509Certificate(Buffer.from(certificate.toSchema().toBER())).toString();
}

/** A certificate authority for one run. Its key is never written anywhere. */
export class Authority {
  readonly name = `agent-eval-gate ${randomBytes(8).toString("hex")}`;
  private readonly party = newParty(this.name);
  readonly certificate = certify(this.party, this.party, [
    extension(OID.basicConstraints, new BasicConstraints({ cA: true, pathLenConstraint: 0 }).toSchema(), true),
    keyUsage(KEY_USAGE.keyCertSign),
  ]);

  /** What a TLS server needs to answer for a host name or an IPv4 address. */
  issue(host: string): { key: string; cert: string } {
    const server = newParty("agent-eval-gate tap");
    const name = isIPv4(host)
      ? new GeneralName({
          type: ALT_NAME.ip,
          value: new OctetString({ valueHex: Uint8Array.from(host.split("."), Number) }),
        })
      : new GeneralName({ type: ALT_NAME.dns, value: host });
    const cert = certify(server, this.party, [
      extension(OID.subjectAltName, new GeneralNames({ names: [name] }).toSchema()),
      extension(OID.extendedKeyUsage, new ExtKeyUsage({ keyPurposes: [OID.serverAuth] }).toSchema()),
      keyUsage(KEY_USAGE.digitalSignature),
    ]);
    return { key: server.privateKey.export({ type: "pkcs8", format: "pem" }).toString(), cert };
  }
}
