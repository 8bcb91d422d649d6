id: "33"
title: Lower belly pain and throwing up
specialty: Emergency medicine
setting: emergency
tags: [genitourinary, misleading]
patient:
  name: Tobiah Vance
  age: 16
  sex: male
  notes: >-
    Answers for himself, in few words, while his aunt waits outside. He is mortified and speaks only of his
    stomach. He admits to pain in his testicle only if asked directly about his testicles, scrotum or
    private parts, and is relieved when the doctor is matter-of-fact.
doorway:
  scenario: Tobiah Vance, a 16-year-old boy, comes to the emergency department with lower abdominal pain and vomiting.
  vitals:
    Temperature: 36.9 °C (98.4 °F)
    Heart rate: 104/min, regular
    Respiratory rate: 18/min
    Blood pressure: 130/76 mmHg
    Oxygen saturation: 99% on room air
    Weight: 64 kg (141 lb)
  tasks:
    - Take a focused history from the patient.
    - Perform the examinations you need; a chaperone is available.
    - Tell him what you think and what happens next.
    - Rank three diagnoses, with evidence.
history:
  - id: complaint
    topic: Presenting complaint
    question: What brought you to the emergency department?
    answer: My stomach really hurts and I threw up. Can I just get something for it and go home?
    also_asked: ["What's going on today?", "How can I help you?"]
  - id: onset
    topic: Onset
    question: When did the pain start?
    answer: Like three hours ago. It woke me up at five.
    also_asked: ["How long has it been hurting?", "What was the time of onset?"]
    critical: true
  - id: suddenness
    topic: Speed of onset
    follows: onset
    question: Did the pain come on suddenly or build up?
    answer: All at once. I was totally fine when I went to bed.
    also_asked: ["Did it hit you out of nowhere?", "Was it abrupt or gradual?"]
    critical: true
  - id: site
    topic: Site
    question: Where is the pain?
    answer: Low down on the right. Just kind of that whole area.
    also_asked: ["Point to where it hurts.", "What is the location of the abdominal pain?"]
  - id: migration
    topic: Migration
    question: Did the pain start around your belly button and move?
    answer: No, it's been low the whole time.
    also_asked: ["Has it shifted since it began?", "Has the pain migrated?"]
  - id: radiation
    topic: Radiation
    question: Does the pain spread anywhere?
    answer: Not to my back. Sort of toward the top of my leg, I guess. I don't know.
    also_asked: ["Does it go into your back or side?", "Does it radiate?"]
  - id: character
    topic: Character
    question: What does the pain feel like?
    answer: A deep, sick ache that doesn't let up.
    also_asked: ["Is it sharp, dull or crampy?", "Is it constant or colicky?"]
  - id: severity
    topic: Severity
    question: How bad is the pain out of ten?
    answer: Nine. I broke my wrist once and that was a five.
    also_asked: ["How much does it hurt?", "Rate the severity for me."]
  - id: worse
    topic: Aggravating factors
    question: Does anything make the pain worse?
    answer: Walking. And putting jeans on, so I came in sweatpants.
    also_asked: ["Does moving hurt more?", "Any aggravating factors?"]
  - id: better
    topic: Relieving factors
    question: Does anything ease the pain?
    answer: No. I tried lying every way there is.
    also_asked: ["Has anything helped?", "Any relieving factors?"]
  - id: vomiting
    topic: Vomiting
    question: How many times have you vomited?
    answer: Three, starting right after the pain did. Just food and yellow stuff.
    also_asked: ["Tell me about the throwing up.", "Any nausea or emesis?"]
  - id: testicle-pain
    topic: Scrotal pain
    question: Do you have any pain in your testicles?
    answer: Yeah. The right one. That's actually where it's worst, I just didn't want to say it in front of my aunt.
    also_asked: ["Does it hurt in your balls or private parts?", "Any scrotal or genital pain?", "Any pain down there?"]
    critical: true
  - id: testicle-swelling
    topic: Scrotal swelling
    follows: testicle-pain
    question: Does the testicle look swollen or different?
    answer: It's bigger, and it's kind of pulled up. I can't stand to touch it.
    also_asked: ["Has anything changed in how it looks down there?", "Any scrotal swelling or redness?"]
  - id: earlier-episodes
    topic: Earlier episodes
    follows: testicle-pain
    question: Have you had this pain before?
    answer: Twice over the summer, same place. It quit after ten minutes, so I didn't tell anyone.
    also_asked: ["Has this ever happened and gone away?", "Any previous similar episodes?"]
    critical: true
  - id: injury
    topic: Injury
    question: Have you been hit or injured?
    answer: No. I had marching band yesterday, but nothing hit me.
    also_asked: ["Did you get kicked or hurt playing sports?", "Any recent trauma?"]
  - id: groin-lump
    topic: Groin lump
    question: Have you ever noticed a bulge in your groin?
    answer: No, not even hauling the bass drum.
    also_asked: ["Does a lump pop out when you lift?", "Have you had a hernia?"]
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: Don't think so. I got sweaty when I puked.
    also_asked: ["Any chills?", "Has your temperature been raised?"]
  - id: appetite
    topic: Appetite
    question: How is your appetite?
    answer: Normal yesterday. Right now I don't even want to think about food.
    also_asked: ["Do you feel hungry?", "Any anorexia?"]
  - id: last-meal
    topic: Last food and drink
    question: When did you last eat or drink?
    answer: Cereal around ten last night. A sip of water at seven, and it came back up.
    also_asked: ["Have you had breakfast?", "When was your last oral intake?"]
  - id: bowels
    topic: Bowels
    question: Have you had diarrhea or constipation?
    answer: No, I went last night like usual.
    also_asked: ["Are you pooping normally?", "Any change in bowel habit?"]
  - id: dysuria
    topic: Pain on urination
    question: Does it burn when you pee?
    answer: No, peeing's fine.
    also_asked: ["Any trouble passing water?", "Any dysuria or frequency?"]
  - id: urine-blood
    topic: Blood in the urine
    question: Have you seen blood in your urine?
    answer: No. Regular color.
    also_asked: ["Is your pee red or dark?", "Any hematuria?"]
  - id: sex
    topic: Sexual history
    question: Are you sexually active?
    answer: No. I've kind of got a girlfriend, but we haven't done anything like that.
    also_asked: ["Have you ever had sex?", "Any sexual partners?"]
  - id: discharge
    topic: Discharge
    question: Have you had any discharge from your penis?
    answer: What? No.
    also_asked: ["Is anything dripping from the tip?", "Any urethral discharge?"]
  - id: contacts
    topic: Sick contacts
    question: Is anyone around you sick?
    answer: No, and we all ate the same spaghetti.
    also_asked: ["Could it be something you ate?", "Any contact with gastroenteritis?"]
  - id: past-illness
    topic: Medical history
    question: Have you had any illnesses or operations?
    answer: Just the wrist, and that was only a cast. I've never been put under.
    also_asked: ["Do you still have your appendix?", "What is your medical and surgical history?"]
  - id: medicines
    topic: Medicines
    question: Do you take any medicines?
    answer: A gel for zits. My aunt gave me a Tylenol but I threw it up.
    also_asked: ["Have you had any pills today?", "Any regular medication?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to anything?
    answer: Cats. No medicines.
    also_asked: ["Ever had a bad reaction to a medicine?", "Any drug allergies?"]
  - id: family
    topic: Family history
    question: Do any health problems run in your family?
    answer: My grandpa gets kidney stones. That's all I know about.
    also_asked: ["Are your parents healthy?", "Any relevant family history?"]
  - id: home
    topic: Home
    question: Who do you live with?
    answer: My aunt, while Mom's deployed. She's got the papers to sign stuff for me.
    also_asked: ["Who looks after you?", "Who is your legal guardian?"]
  - id: substances
    topic: Alcohol, tobacco and drugs
    question: Do you drink, smoke or use drugs?
    answer: I tried a vape once and coughed for an hour. That's it.
    also_asked: ["Do you vape or use weed?", "Any alcohol or substance use?"]
exam:
  - id: scrotum
    system: Genitals
    maneuver: With consent and a chaperone, inspect and palpate the scrotum and testes
    also_called: [testicular exam, scrotum, testes, genitourinary, GU exam]
    finding: The right testis is swollen, firm and extremely tender, and lies high and horizontally. Lifting it gives no relief. No blue dot or discharge. The left is normal.
    reason: Testicular pain is referred to the abdomen, so every boy with lower abdominal pain needs this examination.
    critical: true
  - id: cremasteric
    system: Cremasteric reflex
    maneuver: Stroke each inner thigh and watch the testis
    also_called: [cremaster, inner thigh reflex, cremasteric response]
    finding: The left testis rises briskly. The right does not move.
    reason: The reflex is usually lost when the cord is twisted and kept in epididymitis.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen and test for peritoneal irritation
    also_called: [belly, McBurney point, rebound tenderness, Rovsing sign, psoas sign]
    finding: Soft, with slight discomfort low on the right. No guarding or rebound. Rovsing and psoas signs are negative.
    reason: Right lower pain with vomiting could be appendicitis.
    critical: true
  - id: groin
    system: Groin
    maneuver: Palpate the inguinal canals at rest and on coughing
    also_called: [hernia check, inguinal exam, hernial orifices]
    finding: No bulge, cough impulse or enlarged nodes on either side.
    reason: A trapped hernia also causes sudden groin pain and vomiting.
  - id: general
    system: General appearance
    maneuver: Observe him at rest and walking
    also_called: [general look, inspection, gait]
    finding: Pale and sweaty. He walks slowly with his legs apart.
    expected: false
  - id: flanks
    system: Back
    maneuver: Percuss the costovertebral angles
    also_called: [CVA tenderness, flanks, kidney punch]
    finding: Neither flank is tender.
    expected: false
challenge:
  question: I just lay there for two hours before I woke my aunt up. Did I make it worse by waiting?
  sample_answer: >-
    This is not your fault, and lots of guys find it hard to speak up. At three hours there is a good
    chance of saving the testicle, though I can't promise until the surgeon looks. What matters now is
    that we move fast.
closure:
  sample: >-
    I know that was embarrassing, and telling me was exactly right. I think your right testicle has
    twisted on its cord, which pinches off its blood supply. That is why your stomach hurts too. It
    needs an operation within the next few hours, so I'm calling the urologist right now, without
    waiting for a scan. While you're asleep they will untwist it and stitch both sides in place to keep
    it from happening again. Please have nothing to eat or drink. We'll give you pain medicine through a
    vein. Your aunt needs to give permission, and I can explain it to her for you. What do you want to
    ask me?
  items:
    - id: impression
      kind: impression
      text: Explains that the testicle has probably twisted and lost its blood supply.
      cues: [twisted, torsion, twisting, blood supply]
    - id: surgery
      kind: plan
      text: Says that a surgeon must see him at once for an operation.
      cues: [urologist, operation, emergency surgery, surgeon, urology]
    - id: meanwhile
      kind: plan
      text: Gives pain relief or keeps him fasting for surgery.
      cues: [nothing to eat, pain medicine, pain relief, not eat or drink]
    - id: challenge
      kind: challenge
      text: Lifts the blame, and says that quick surgery usually saves the testicle without promising it.
      cues: [not your fault, good chance, can't promise, usually be saved]
diagnoses:
  - name: Testicular torsion
    synonyms: [torsion of the testis, spermatic cord torsion, twisted testicle]
    history:
      - {text: Sudden onset of severe pain, items: [suddenness, onset]}
      - {text: Right testicular pain, items: [testicle-pain]}
      - {text: Vomiting, items: [vomiting, complaint]}
      - {text: Two earlier self-limited episodes, items: [earlier-episodes]}
    exam:
      - {text: High horizontal right testis, items: [scrotum]}
      - {text: Absent right cremasteric reflex, items: [cremasteric]}
  - name: Epididymitis
    synonyms: [epididymo-orchitis, acute epididymitis]
    history:
      - {text: One-sided scrotal pain, items: [testicle-pain]}
      - {text: Scrotal swelling, items: [testicle-swelling]}
    exam:
      - {text: Tender swollen testis, items: [scrotum]}
  - name: Appendicitis
    synonyms: [acute appendicitis]
    history:
      - {text: Right lower abdominal pain, items: [site]}
      - {text: Vomiting after the pain began, items: [vomiting]}
    exam:
      - {text: Mild right lower quadrant tenderness, items: [abdomen]}
other_diagnoses:
  - {name: Torsion of the appendix testis, synonyms: [testicular appendage torsion, torsion of the hydatid of Morgagni]}
  - {name: Incarcerated inguinal hernia, synonyms: [strangulated inguinal hernia, inguinal hernia]}
  - {name: Ureteral stone, synonyms: [kidney stone, renal colic, nephrolithiasis]}
  - {name: Orchitis, synonyms: [viral orchitis]}
tests:
  - {id: doppler, name: Scrotal Doppler ultrasound, also_called: [testicular ultrasound, scrotal ultrasound], result: "No flow in the enlarged right testis, with a whirlpool sign in the cord. Normal flow on the left."}
  - {id: urinalysis, name: Urinalysis, also_called: [UA, urine dipstick], result: "No white cells, nitrites or blood."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, white count], result: "White cells 10,400/µL, hemoglobin 14.7 g/dL, platelets 262,000/µL."}
  - {id: crp, name: C-reactive protein, also_called: [CRP], result: "2 mg/L."}
  - {id: appendix-scan, name: Abdominal ultrasound, also_called: [appendix ultrasound], result: "A compressible 5 mm appendix. No free fluid or hydronephrosis."}
