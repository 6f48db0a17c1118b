//! Puts every ruleset's types behind the stand-ins, in the forms that client generators read best.

use serde_json::{Value, json};

use super::schemas::{Schemas, reference, referent};
use crate::{
    engine::{
        dynamic::Shapes,
        shape::{Shape, tag_of},
    },
    record::DiceEvent,
    referee::{
        catalogue,
        judging::{Opening, ServiceCommand, ServiceEvent, Witnessing},
    },
};

pub fn add_rulesets(schemas: &mut Schemas) {
    let own = [
        Shape::of::<ServiceCommand>(),
        Shape::of::<Opening>(),
        Shape::of::<ServiceEvent>(),
        Shape::of::<DiceEvent>(),
        Shape::of::<Witnessing>(),
    ];
    let every_game = |part: fn(&Shapes) -> &Shape| catalogue::newest().map(move |ruleset| part(ruleset.shapes()));
    let parts: [fn(&Shapes) -> &Shape; 6] =
        [|s| &s.command, |s| &s.event, |s| &s.correction, |s| &s.view, |s| &s.options, |s| &s.components];
    let games: Vec<&Shape> = parts.into_iter().flat_map(every_game).collect();
    for shape in own.iter().chain(games) {
        schemas.extend(shape.schemas.clone());
    }
    let originals = schemas.clone();
    schemas.values_mut().for_each(|schema| merge_all_of(schema, &originals));
    for name in originals.keys() {
        name_variants(name, schemas);
    }

    let variants_of = |schemas: &Schemas, shapes: &mut dyn Iterator<Item = &Shape>| -> Vec<String> {
        let variants = shapes.flat_map(|shape| schemas[&shape.name]["oneOf"].as_array().into_iter().flatten());
        variants.filter_map(referent).map(str::to_owned).collect()
    };
    let [commands, events, corrections] = [parts[0], parts[1], parts[2]]
        .map(|part| variants_of(schemas, &mut every_game(part).map(|shape| shape as &Shape)));
    let [service_commands, openings, service_events, dice_events, answers] =
        own.each_ref().map(|shape| variants_of(schemas, &mut [shape].into_iter()));
    add_record(schemas, &commands, &events);
    add_signatures(schemas, commands.iter().chain(&service_commands));

    let closed = vec!["record.Sealed".to_owned()];
    let sendable = [commands, service_commands].concat();
    let tagged = [
        ("record.Command", [sendable.clone(), openings, answers, closed.clone()].concat()),
        ("record.Event", [events, service_events, dice_events, closed].concat()),
        ("record.Roll", vec!["record.Roll.open".to_owned(), "record.Roll.closed".to_owned()]),
        ("game.Command", sendable),
        ("game.Correction", corrections),
    ];
    for (name, variants) in tagged {
        schemas[name] = union(&schemas[name]["description"], "type", &variants, schemas);
    }
    for (name, part) in [("game.State", parts[3]), ("game.Options", parts[4]), ("game.Components", parts[5])] {
        let choices: Vec<Value> = every_game(part).map(|shape| reference(&shape.name)).collect();
        schemas[name] = json!({"description": schemas[name]["description"], "anyOf": choices});
    }
    // With every field required, a generated client can tell whose options it has been given.
    let mut in_force = Vec::new();
    for shape in every_game(parts[4]) {
        let (name, mut schema) = (format!("{}InForce", shape.name), schemas[&shape.name].clone());
        schema["required"] =
            schema["properties"].as_object().into_iter().flatten().map(|(field, _)| field.as_str()).collect();
        in_force.push(reference(&name));
        schemas.insert(name, schema);
    }
    schemas["game.OptionsInForce"] =
        json!({"description": schemas["game.OptionsInForce"]["description"], "anyOf": in_force});
}

/// A flattened field becomes `allOf`, which is plainer as one object.
fn merge_all_of(schema: &mut Value, originals: &Schemas) {
    schema
        .get_mut("oneOf")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
        .for_each(|variant| merge_all_of(variant, originals));
    let Some(Value::Array(parts)) = schema.as_object_mut().and_then(|fields| fields.remove("allOf")) else { return };
    let parts = Vec::from_iter(parts.iter().map(|part| referent(part).map_or(part, |name| &originals[name])));
    match parts.iter().find_map(|part| part["oneOf"].as_array()) {
        // A flattened enum's variants each get the fields that were beside it.
        Some(variants) => {
            let with_the_rest = |variant: &Value| {
                let mut whole = json!({"description": variant["description"]});
                join(&mut whole, parts.iter().copied().chain([variant]));
                whole
            };
            schema["oneOf"] = variants.iter().map(with_the_rest).collect();
        }
        None => join(schema, parts),
    }
}

fn join<'a>(schema: &mut Value, parts: impl IntoIterator<Item = &'a Value>) {
    let (mut properties, mut required) = (Schemas::new(), Vec::new());
    for part in parts {
        properties.extend(part["properties"].as_object().cloned().unwrap_or_default());
        required.extend(part["required"].as_array().cloned().unwrap_or_default());
    }
    (schema["type"], schema["properties"], schema["required"]) = ("object".into(), properties.into(), required.into());
}

/// Gives each variant of a tagged enum a schema of its own, such as `pontiac.Command.march`.
fn name_variants(name: &str, schemas: &mut Schemas) {
    let variants = schemas[name]["oneOf"].as_array().cloned().unwrap_or_default();
    let Some(tags) = variants.iter().map(tag_of).collect::<Option<Vec<_>>>() else { return };
    let Some(&(field, _)) = tags.first() else { return };
    let names: Vec<String> =
        tags.iter().map(|(_, tag)| format!("{name}.{}", tag.rsplit('.').next().unwrap_or(tag))).collect();
    schemas.extend(names.iter().cloned().zip(variants.iter().cloned()));
    schemas[name] = union(&schemas[name]["description"], field, &names, schemas);
}

fn union(description: &Value, field: &str, variants: &[String], schemas: &Schemas) -> Value {
    let choice = |name: &String| Some((tag_of(&schemas[name])?.1.to_owned(), reference(name)["$ref"].take()));
    json!({
        "description": description,
        "oneOf": variants.iter().map(|name| reference(name)).collect::<Vec<_>>(),
        "discriminator": {"propertyName": field, "mapping": variants.iter().filter_map(choice).collect::<Schemas>()},
    })
}

/// The record's own shapes, which the code handles as plain JSON so that it can hash fields it does not know.
fn add_record(schemas: &mut Schemas, commands: &[String], events: &[String]) {
    let bytes = reference("record.Bytes32");
    let number =
        |description: &str| json!({"type": "integer", "format": "int64", "minimum": 0, "description": description});
    let seats = |description: &str| json!({"type": "array", "items": {"type": "string"}, "description": description});
    let seal = json!({
        "type": "object",
        "description": "`digest` is SHA-256 of the salt and the part without its seal. A closed part has no salt.",
        "required": ["digest"],
        "properties": {"digest": bytes, "salt": bytes},
    });
    let sealed = json!({
        "type": "object",
        "description": "The closed form of a command or event that you may not see. It opens when its game ends.",
        "required": ["type", "seal"],
        "properties": {"type": {"type": "string", "enum": ["sealed"]}, "seal": reference("record.Seal")},
    });
    schemas["record.Entry"] = json!({
        "type": "object",
        "description": schemas["record.Entry"]["description"],
        "required": ["seq", "prev", "time", "seat", "revision", "command", "events", "waiting", "hash"],
        "properties": {
            "seq": number("1, 2, 3 and so on, without gaps."),
            "prev": bytes,
            "time": {"type": "string", "description": "RFC 3339, in UTC. The hash covers this very text."},
            "seat": {"type": ["string", "null"], "description": "Who sent it; null for creating, branching and witnessing."},
            "acted_by": {"type": "string", "description": "`umpire`, if he sent it for that seat."},
            "standing_order": {"type": "boolean", "description": "In a guarded game: true if a person's standing order sent it."},
            "revision": number("The revision of the rules that judged it, which is always its game's."),
            "command": reference("record.Command"),
            "events": {"type": "array", "items": reference("record.Event"), "description": "What came of it, in order."},
            "waiting": seats("The seats that must act next."),
            "link": bytes,
            "hash": bytes,
        },
    });
    schemas.insert("record.Event".to_owned(), json!({"description": "Something that happened, or its closed form."}));
    let roll = ["dice.Event.rolled".to_owned()];
    for name in commands.iter().chain(events).chain(&roll) {
        schemas[name]["properties"]["seal"] = json!({"$ref": reference("record.Seal")["$ref"], "readOnly": true});
    }
    for name in events.iter().chain(&roll) {
        schemas[name]["properties"]["visible_to"] = seats("If it is sealed: the seats that may read it.");
    }
    let (mut open, mut closed) = (schemas["dice.Event.rolled"].clone(), sealed.clone());
    open["properties"]["seq"] = number("In a list: its entry.");
    closed["properties"]["seq"] = number("In a list: its entry.");
    closed["properties"]["roll"] = number("In a list: its number.");
    closed["properties"]["verdict"] = reference("dice.Verdict");
    let named =
        [("record.Seal", seal), ("record.Sealed", sealed), ("record.Roll.open", open), ("record.Roll.closed", closed)];
    schemas.extend(named.map(|(name, schema)| (name.to_owned(), schema)));
}

fn add_signatures<'a>(schemas: &mut Schemas, commands: impl Iterator<Item = &'a String>) {
    let signed = json!({
        "type": "object",
        "description": "In the log of a guarded game: the sender's word for a command.",
        "required": ["after", "signature"],
        "properties": {
            "after": {"type": "integer", "format": "int64", "minimum": 1, "description": "The `expected_seq` that it came with."},
            "signature": {"type": "string", "description": "The `signature` that it came with."},
        },
    });
    schemas.insert("record.Signed".to_owned(), signed);
    for name in commands {
        schemas[name]["properties"]["signed"] = json!({"$ref": reference("record.Signed")["$ref"], "readOnly": true});
    }
}
