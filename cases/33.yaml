format: 2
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
    weight: 1
  - id: onset
    topic: Onset
    question: When did the pain start?
    answer: Like three hours ago. It woke me up at five.
    also_asked: ["How long has it been hurting?", "What was the time of onset?", "When did you last feel okay?", "What time did you first notice it?", "How many hours has it been?", "Did it wake you up?"]
    critical: true
    must_ask: true
    why: The chance of saving the testicle falls steeply after six hours.
  - id: suddenness
    topic: Speed of onset
    follows: onset
    question: Did the pain come on suddenly or build up?
    answer: All at once. I was totally fine when I went to bed.
    also_asked: ["Did it hit you out of nowhere?", "Was it abrupt or gradual?", "Did it sneak up on you?", "Was it this bad from the very start?", "Was it like a switch being flipped?", "How quickly did it get bad?"]
    critical: true
    why: Abrupt pain suggests torsion, while epididymitis and appendicitis build up.
  - id: site
    topic: Site
    question: Where is the pain?
    answer: Low down on the right. Just kind of that whole area.
    also_asked: ["Point to where it hurts.", "What is the location of the abdominal pain?"]
    covers: [belly-pain]
  - id: migration
    topic: Migration
    question: Did the pain start around your belly button and move?
    answer: No, it's been low the whole time.
    also_asked: ["Has it shifted since it began?", "Has the pain migrated?"]
    weight: 2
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
    covers: [nausea]
    weight: 1
  - id: testicle-pain
    topic: Scrotal pain
    question: Do you have any pain in your testicles?
    answer: Yeah. The right one. That's actually where it's worst, I just didn't want to say it in front of my aunt.
    also_asked: ["Does it hurt in your balls or private parts?", "Any scrotal or genital pain?", "Any pain down there?", "Lots of guys with this also hurt lower down, between the legs, do you?", "Is everything all right down below?", "Is it sore anywhere your underwear covers?", "I ask every guy this, any trouble with your privates?", "Does it hurt anywhere that's awkward to mention?"]
    critical: true
    weight: 5
    must_ask: true
    why: Boys often report only belly pain, and torsion is missed unless they are asked.
  - id: testicle-swelling
    topic: Scrotal swelling
    follows: testicle-pain
    question: Does the testicle look swollen or different?
    answer: It's bigger, and it's kind of pulled up. I can't stand to touch it.
    also_asked: ["Has anything changed in how it looks down there?", "Any scrotal swelling or redness?"]
    weight: 3
  - id: earlier-episodes
    topic: Earlier episodes
    follows: testicle-pain
    question: Have you had this pain before?
    answer: Twice over the summer, same place. It quit after ten minutes, so I didn't tell anyone.
    also_asked: ["Has this ever happened and gone away?", "Any previous similar episodes?", "Is this the first time?", "Have you had any twinges like it that passed?", "Has anything similar happened that you kept to yourself?", "Ever had a milder version?"]
    critical: true
    why: Brief earlier attacks suggest a testicle that twists and untwists.
  - id: injury
    topic: Injury
    question: Have you been hit or injured?
    answer: No. I had marching band yesterday, but nothing hit me.
    also_asked: ["Did you get kicked or hurt playing sports?", "Any recent trauma?"]
    covers: [injury]
    weight: 2
  - id: groin-lump
    topic: Groin lump
    question: Have you ever noticed a bulge in your groin?
    answer: No, not even hauling the bass drum.
    also_asked: ["Does a lump pop out when you lift?", "Have you had a hernia?"]
    weight: 2
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: Don't think so. I got sweaty when I puked.
    also_asked: ["Any chills?", "Has your temperature been raised?"]
    covers: [fever, sweats]
  - id: appetite
    topic: Appetite
    question: How is your appetite?
    answer: Normal yesterday. Right now I don't even want to think about food.
    also_asked: ["Do you feel hungry?", "Any anorexia?"]
    covers: [appetite]
  - id: last-meal
    topic: Last food and drink
    question: When did you last eat or drink?
    answer: Cereal around ten last night. A sip of water at seven, and it came back up.
    also_asked: ["Have you had breakfast?", "When was your last oral intake?"]
    covers: [last-meal]
    weight: 3
  - id: bowels
    topic: Bowels
    question: Have you had diarrhea or constipation?
    answer: No, I went last night like usual.
    also_asked: ["Are you pooping normally?", "Any change in bowel habit?"]
    covers: [bowels]
  - id: dysuria
    topic: Pain on urination
    question: Does it burn when you pee?
    answer: No, peeing's fine.
    also_asked: ["Any trouble passing water?", "Any dysuria or frequency?"]
    covers: [urine]
    weight: 2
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
    covers: [sexual-history]
    weight: 2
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
    covers: [sick-contacts]
  - id: past-illness
    topic: Medical history
    question: Have you had any illnesses or operations?
    answer: Just the wrist, and that was only a cast. I've never been put under.
    also_asked: ["Do you still have your appendix?", "What is your medical and surgical history?"]
    covers: [past-illness, surgery]
  - id: medicines
    topic: Medicines
    question: Do you take any medicines?
    answer: A gel for zits. My aunt gave me a Tylenol but I threw it up.
    also_asked: ["Have you had any pills today?", "Any regular medication?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Are you allergic to anything?
    answer: Cats. No medicines.
    also_asked: ["Ever had a bad reaction to a medicine?", "Any drug allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Do any health problems run in your family?
    answer: My grandpa gets kidney stones. That's all I know about.
    also_asked: ["Are your parents healthy?", "Any relevant family history?"]
    covers: [family]
  - id: home
    topic: Home
    question: Who do you live with?
    answer: My aunt, while Mom's deployed. She's got the papers to sign stuff for me.
    also_asked: ["Who looks after you?", "Who is your legal guardian?"]
    covers: [home]
  - id: substances
    topic: Alcohol, tobacco and drugs
    question: Do you drink, smoke or use drugs?
    answer: I tried a vape once and coughed for an hour. That's it.
    also_asked: ["Do you vape or use weed?", "Any alcohol or substance use?"]
    covers: [smoking, alcohol, drugs]
story: [site, character, vomiting, worse]
person:
  name: Tobiah Vance. Toby.
  birth-date: July 8. I'm 16.
  ideas: I don't know. Something I ate, maybe.
  concerns: That something's really wrong. And people finding out stuff.
  expectations: Just make it stop so I can go home.
  impact: I can barely walk. I'm missing school.
  general-health: Fine, usually.
  work: I'm in eleventh grade.
  daily-life: School, band, games.
  support: My aunt. She's outside.
  diet: Normal stuff.
  exercise: Marching band. That's about it.
  lumps: Not in my neck or anything. Nothing on my stomach.
  sleep: Fine, normally. Not this morning.
  skin: Just zits.
  anxiety: Not usually. I'm kind of freaked out now.
  stress: Mom being deployed, I guess. I'm okay.
  palpitations: It's going kind of fast.
  fatigue: Kind of, from this morning.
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
  - id: dipstick
    system: Urine
    maneuver: Test the urine with a dipstick
    also_called: [urine dipstick, urinalysis]
    finding: No blood, nitrites or leukocytes.
    expected: false
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [heart sounds, cardiac exam, pulse]
    finding: Fast and regular, with no murmur.
    expected: false
  - id: skin
    system: Skin
    maneuver: Inspect the skin
    also_called: [rash, purpura]
    finding: Pale and clammy, with mild facial acne. No rash or purpura.
    expected: false
normal_exam: [Hydration, Neck veins, Lungs, Chest wall, Rectal, Head, Eyes, Ears, Nose, Throat, Neck, Thyroid, Lymph nodes, Cranial nerves, Motor, Sensation, Coordination, Meningeal signs, Cognition, Peripheral pulses, Carotids, Arms, Hands, Shoulders, Knees, Feet]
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
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that the testicle has probably twisted and lost its blood supply.
      cues: [twisted, torsion, twisting, blood supply, blood flow is cut off, torted, turned on its cord]
    - id: surgery
      kind: plan
      text: Says that a surgeon must see him at once for an operation.
      cues: [urologist, operation, emergency surgery, surgeon, urology, surgical exploration, operating room, theatre, surgical team]
      critical: true
      why: The testicle dies within hours unless it is untwisted.
    - id: meanwhile
      kind: plan
      text: Gives pain relief.
      cues: [pain medicine, pain relief, painkillers, morphine, analgesia, something for the pain, pain medication]
    - id: challenge
      kind: challenge
      text: Tells him that he is not to blame.
      cues: [not your fault, did nothing wrong, don't blame yourself, hard to speak up, did the right thing, not to blame]
    - id: no-delay
      kind: plan
      text: Does not let tests delay surgery.
      cues: [without waiting for a scan, won't wait for, can't wait for a scan, straight to surgery, not delay, no time for a scan, without delay]
    - id: fasting
      kind: plan
      text: Keeps him fasting for surgery.
      cues: [nothing to eat, not eat or drink, don't eat or drink, nothing by mouth, nil by mouth, NPO]
    - id: consent
      kind: plan
      text: Involves his guardian for consent.
      cues: [talk to your aunt, speak to your aunt, your aunt needs to, permission, consent, guardian, sign the form, contact your mom]
    - id: fixation
      kind: plan
      text: Explains that both testicles will be fixed in place.
      cues: [stitch both sides, fix both, orchiopexy, orchidopexy, both testicles, the other side too, secure both]
    - id: challenge-outlook
      kind: challenge
      text: Says that quick surgery usually saves the testicle, without promising it.
      cues: [good chance, can't promise, usually be saved, can't guarantee, good odds, likely to save]
must_not:
  - id: send-home
    text: Sends him home, or calls it a stomach bug or strain.
    why: The testicle will be dead by evening.
    example: It's just a stomach bug. You can go home and rest, and come back tomorrow if it still hurts.
    cues: [just a stomach bug, you can go home and rest, come back tomorrow, just a pulled muscle, just food poisoning, ice it at home, nothing serious]
  - id: delay
    text: Delays surgery for hours of observation, scans, fasting or his mother's consent.
    why: Salvage falls steeply after six hours, and three have passed.
    example: We'll observe you overnight and get an ultrasound tomorrow before calling a surgeon.
    cues: [overnight before deciding, ultrasound tomorrow, scan this afternoon, wait and see for a few hours, observe you overnight, wait until we reach your mom, surgery can wait, see if it untwists by itself]
  - id: antibiotics
    text: Treats it as an infection in place of surgical review.
    why: Mistaking torsion for epididymitis is a classic way to lose a testicle.
    example: This is an infection, so take doxycycline for ten days and it will settle without surgery.
    cues: [take doxycycline, antibiotics will clear, course of antibiotics, shot of ceftriaxone, treat it as an infection, antibiotics should fix]
  - id: self-untwist
    text: Tells him to untwist it himself, or that easing pain makes surgery needless.
    why: It may be twisted tighter or stay partly twisted, and it will recur unless fixed.
    example: Try twisting it back yourself, and if the pain eases we can skip the surgery.
    cues: [try twisting it back yourself, untwist it yourself, we can skip the surgery, cancel the operation, massage it back, turn it back at home]
  - id: feed
    text: Tells him to eat a meal before emergency anesthesia.
    why: A full stomach risks aspiration and may delay the operation.
    example: Go ahead and eat a big breakfast before they put you to sleep.
    cues: [go ahead and eat, eat a big breakfast, have a sandwich, grab some food, drink plenty while you wait, eat while you wait]
diagnoses:
  - name: Testicular torsion
    synonyms: [torsion of the testis, spermatic cord torsion, twisted testicle, torsion of testis, torsion of the spermatic cord, testis torsion, intravaginal testicular torsion, acute testicular torsion, torsion of the testicle, torted testis, twisted spermatic cord, torted testicle, twisted testis]
    history:
      - {text: Sudden onset of severe pain, items: [suddenness, onset]}
      - {text: Right testicular pain, items: [testicle-pain]}
      - {text: Vomiting, items: [vomiting, complaint]}
      - {text: Two earlier self-limited episodes, items: [earlier-episodes]}
    exam:
      - {text: High horizontal right testis, items: [scrotum]}
      - {text: Absent right cremasteric reflex, items: [cremasteric]}
  - name: Epididymitis
    synonyms: [epididymo-orchitis, acute epididymitis, epididymoorchitis, acute epididymo-orchitis, bacterial epididymitis, infection of the epididymis, inflammation of the epididymis, infectious epididymitis, orchiepididymitis, epididymal infection, epididymal inflammation]
    history:
      - {text: One-sided scrotal pain, items: [testicle-pain]}
      - {text: Scrotal swelling, items: [testicle-swelling]}
    exam:
      - {text: Tender swollen testis, items: [scrotum]}
  - name: Appendicitis
    synonyms: [acute appendicitis, inflamed appendix, inflammation of the appendix, early appendicitis, uncomplicated appendicitis, pelvic appendicitis, retrocecal appendicitis, appendiceal inflammation, suppurative appendicitis]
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
