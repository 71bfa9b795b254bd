//! A player's Ed25519 key, with which they sign what they ask of the server.

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::{Action, Bytes, Refusal, SignedAction};

/// The secret half, which only the profile holds.
#[derive(Clone)]
pub struct PlayerKey(SigningKey);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicKey(pub Bytes);

impl PlayerKey {
    pub fn generate() -> Self {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).expect("the system has random numbers");
        Self(SigningKey::from_bytes(&secret))
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let Bytes(secret) = text.to_owned().try_into().ok()?;
        Some(Self(SigningKey::from_bytes(&secret.try_into().ok()?)))
    }

    pub fn to_text(&self) -> String {
        Bytes(self.0.to_bytes().into()).into()
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(Bytes(self.0.verifying_key().to_bytes().into()))
    }

    /// `nonce` is the server's, and is new for each socket. So what was signed cannot be sent again.
    pub fn sign(&self, nonce: &str, action: &Action) -> SignedAction {
        let action = serde_json::to_string(action).expect("an action is plain data");
        let signature = self.0.sign(signed_text(nonce, &action).as_bytes());
        SignedAction { key: self.public(), signature: Bytes(signature.to_bytes().into()), action }
    }
}

impl SignedAction {
    /// The action, if the key's owner signed it for this nonce.
    pub fn verify(&self, nonce: &str) -> Result<Action, Refusal> {
        let PublicKey(Bytes(key)) = &self.key;
        let key = VerifyingKey::try_from(&key[..]).or(Err(Refusal::BadSignature))?;
        let signature = Signature::from_slice(&self.signature.0).or(Err(Refusal::BadSignature))?;
        let text = signed_text(nonce, &self.action);
        key.verify_strict(text.as_bytes(), &signature).or(Err(Refusal::BadSignature))?;
        serde_json::from_str(&self.action).or(Err(Refusal::BadRequest))
    }
}

fn signed_text(nonce: &str, action: &str) -> String {
    format!("quarters scores\n{nonce}\n{action}")
}

#[test]
fn a_signature_holds_only_for_its_own_key_nonce_and_action() {
    let key = PlayerKey::generate();
    let signed = PlayerKey::from_text(&key.to_text()).unwrap().sign("1", &Action::Delete);
    assert_eq!((signed.verify("1"), &signed.key), (Ok(Action::Delete), &key.public()));

    let as_another = SignedAction { key: PlayerKey::generate().public(), ..signed.clone() };
    let changed = SignedAction { action: r#"{"name":"x"}"#.into(), ..signed.clone() };
    for refused in [signed.verify("2"), as_another.verify("1"), changed.verify("1")] {
        assert_eq!(refused, Err(Refusal::BadSignature));
    }
}
