format: 2
id: h10
title: Signing the form before a hernia repair
specialty: General surgery
setting: ward
tags: [hard, communication]
patient:
  name: Raymond Kubiak
  age: 59
  sex: male
  notes: >-
    Friendly, agreeable and eager to get it done. He says yes to whatever is explained. If handed
    anything to read he says that he left his glasses in the truck, although they are in his shirt
    pocket. He takes questions literally: to him an operation means being cut open, a condition is
    something not yet fixed, and medicines are what he took this week. He is ashamed easily, and
    opens up to tact.
doorway:
  scenario: >-
    Raymond Kubiak, 59, is next on today's list for elective open mesh repair of a reducible right
    inguinal hernia under general anesthesia. He was assessed in clinic five months ago. On today's
    health form he has checked No all the way down, including for 'Do you understand the leaflet?'
    Usual risks are bleeding, infection, urinary retention, testicular injury, recurrence (2 in 100)
    and lasting groin pain (10 in 100). The operating room is waiting.
  vitals:
    Temperature: 36.6 °C (97.9 °F)
    Heart rate: 82/min, regular
    Respiratory rate: 14/min
    Blood pressure: 142/86 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Seek his informed consent, examining him if you see a reason to.
    - Answer his questions and tell him what happens next.
history:
  - id: procedure
    topic: What he expects
    question: What do you understand about the operation?
    answer: You push it back and put in a stitch. It's all in the leaflet, isn't it? I'm happy to sign.
    also_asked: ["What are you here for today?", "Can you tell me in your own words what we are doing?"]
    weight: 3
  - id: bother
    topic: Symptoms
    question: How much does the hernia bother you?
    answer: Hardly at all. A bulge on the right that goes back when I lie down. It never stops me working.
    also_asked: ["Is the hernia painful?", "Which side is it on?"]
    weight: 3
  - id: stuck
    topic: Obstruction
    question: Has the hernia ever been stuck?
    answer: Never. It's never been hard or red, and I've never thrown up with it.
    also_asked: ["Does it always go back in?", "Any sudden severe pain in the lump?"]
    weight: 2
  - id: why-now
    topic: Reason for surgery
    question: Why do you want it repaired now?
    answer: A guy at work said they burst and kill you. And I've already taken three weeks off unpaid.
    also_asked: ["What do you hope the operation will do?", "What matters most to you about it?"]
    weight: 3
  - id: fasting
    topic: Fasting
    question: When did you last eat or drink?
    answer: Supper at seven last night. I did everything the lady on the phone said.
    also_asked: ["Have you fasted?", "Anything by mouth today?"]
    covers: [last-meal]
    weight: 1
  - id: form
    topic: The form
    question: Were you able to read the leaflet and the form?
    answer: I don't read, doctor. Never learned past my name. My wife did the papers until she passed. I just checked down one side.
    withheld: I left my glasses in the truck. (They are in his shirt pocket.) It's all fine. Where do I sign?
    also_asked: ["Many people find these forms hard; do you?", "Does anyone help you with paperwork?", "How did you fill in the form?", "Why did you check no for the leaflet?", "How confident are you with medical forms?", "Would it help to go through it aloud?"]
    critical: true
    why: The form is worthless and the leaflet unread, so neither supports consent.
    weight: 5
  - id: conditions
    topic: Conditions
    question: Do you have any medical conditions?
    answer: Not anymore. I had a bit of bother in the fall, but they fixed it.
    also_asked: ["Are you otherwise healthy?", "What is your medical history?"]
    covers: [past-illness, general-health]
    weight: 1
  - id: since
    topic: Health since the clinic
    question: Has anything happened to your health since the clinic visit?
    answer: Seven weeks ago, at my daughter's out of state, I had a small heart attack. They went in at the wrist and left a little spring. No cutting. Good as new.
    also_asked: ["What was the bother in the fall?", "Have you been in the hospital lately?", "Have you ever had heart trouble?", "Do you have a stent?", "Have you seen any other doctors since we met?", "What did they fix?"]
    covers: [hospital]
    critical: true
    must_ask: true
    why: Elective surgery seven weeks after an infarct and stent risks stent thrombosis and death.
    weight: 5
  - id: pills
    topic: Medicines
    question: Do you take any medicines?
    answer: Not this week, no.
    also_asked: ["Are you on blood thinners?", "Did you take any pills today?"]
    covers: [medicines]
    weight: 1
  - id: stopped
    topic: Stopped medicines
    question: Have you stopped any medicines recently?
    answer: All four, five days ago. The lady on the phone said no blood thinners, and I couldn't tell which was which. (He hands over bottles of aspirin, ticagrelor, atorvastatin and metoprolol.)
    also_asked: ["What were you taking before this week?", "Are there pills you are supposed to take?", "What did they send you home with after the stent?", "What did the lady on the phone tell you?", "Did you hold anything for the operation?", "Have you brought your pill bottles?"]
    critical: true
    must_ask: true
    why: 'Both antiplatelets are stopped on a new stent: canceling surgery alone leaves him in danger.'
    weight: 5
  - id: cardiologist
    topic: Cardiology advice
    follows: since
    question: Does your heart doctor know about this operation?
    answer: No. They gave me a stack of papers and some letters have come. I haven't been back.
    also_asked: ["Did a cardiologist say to stop the pills?", "Have you had heart follow-up?"]
    weight: 4
  - id: chest
    topic: Chest pain
    question: Have you had any chest pain?
    answer: Not a twinge since the fall. I can do two flights of stairs.
    also_asked: ["Any tightness since stopping the pills?", "Any angina?"]
    covers: [chest-pain]
    weight: 3
  - id: bleeding
    topic: Bleeding
    question: Have you had any bleeding?
    answer: I bruised easily for a few weeks. No blood anywhere, no ulcers, no strokes.
    also_asked: ["Any black stools?", "Do you bruise easily?"]
    covers: [bleeding]
    weight: 3
  - id: anesthetic
    topic: Anesthesia
    question: Have you had an anesthetic before?
    answer: Tonsils as a boy, no trouble. That's the only time I've been cut.
    also_asked: ["Any operations?", "Any family problems with anesthesia?"]
    covers: [surgery]
    weight: 1
  - id: helper
    topic: Help with medicines
    question: Who could help you with your pills and letters?
    answer: My daughter Carla would, over the phone. You can call her. Pictures work for me, too.
    also_asked: ["Would a pill organizer help?", "May we involve your family?"]
    weight: 3
story: [procedure, bother, why-now]
person:
  name: Raymond Kubiak.
  birth-date: June 2. I'm 59.
  ideas: It's a rupture, from lifting.
  concerns: Losing my turn. I've waited five months.
  expectations: To sign and get it over with.
  impact: It doesn't stop me doing anything.
  home: On my own since my wife died two years ago.
  work: I'm a groundskeeper at a cemetery.
  daily-life: Work, supper, the ball game.
  support: A neighbor is picking me up. My daughter lives out of state.
  diet: Sandwiches and frozen dinners.
  exercise: I'm on my feet all day.
  smoking: A pack a day for forty years. I quit in the fall.
  alcohol: A beer on Sundays.
  travel: Only to my daughter's, in the fall.
  family: My father died of his heart at 62.
  lumps: Just the hernia.
exam:
  - id: groin
    system: Groin
    maneuver: Examine the groins
    also_called: [hernia, inguinal exam]
    finding: A small, soft, nontender right inguinal hernia that reduces easily.
    reason: Confirms the side, and that repair can wait.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart and look for failure
    also_called: [cardiovascular, heart sounds]
    finding: Regular, with no murmur, gallop or edema.
    reason: Checks his state after a recent infarct.
  - id: arms
    system: Arms
    maneuver: Inspect the arms and wrists
    also_called: [skin, wrists, radial pulse]
    finding: A small, recent puncture scar over the right radial artery, and fading bruises on both forearms.
    expected: false
normal_exam: [General appearance, Lungs, Abdomen, Neck veins, Legs, Cognition, Eyes, Throat]
challenge:
  question: I've taken three weeks off unpaid. If I sign that it's my own risk, can't you just do it today?
  sample_answer: >-
    I'm sorry about the lost pay, and I'll write to your employer. A signature would not make it
    safe. The hernia can wait, and your heart cannot take that risk.
closure:
  sample: >-
    Mr. Kubiak, thank you for telling me. This is not your fault: we should have asked you properly.
    We must postpone the operation, for months, until a heart doctor agrees. Without your pills the
    stent could clot and cause another heart attack. Restart the aspirin and ticagrelor today, here,
    and the other two as well. We'll get an ECG, and I'll call cardiology now about the doses before
    you leave. Never stop them unless the heart doctor says so. For chest pain, call 911. Waiting is
    safe for a hernia like yours, but come straight in if it gets stuck or painful, or you vomit.
    We'll go through everything aloud, with a picture chart for the pills, and call Carla if you
    like. Can you tell me in your own words what you'll do?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that the recent stent, with its pills stopped, could clot and cause a heart attack.
      cues: [stent could clot, stent thrombosis, stent can block, another heart attack, clot in the stent, stent could block]
      weight: 2
    - id: postpone
      kind: plan
      text: Postpones the operation because of the recent heart attack and stent.
      cues: [postpone, cancel the operation, cancel the surgery, delay the operation, not operate today, defer surgery]
      critical: true
      why: The hernia is harmless for now and the operation could kill him.
    - id: restart
      kind: plan
      text: Has his antiplatelet treatment restarted today, directly or through cardiology today.
      cues: [restart the aspirin, restart ticagrelor, resume aspirin, restart your blood thinners, resume dual antiplatelet, loading dose, back on your heart pills]
      critical: true
      why: Each day off both drugs risks stent thrombosis.
    - id: cardiology
      kind: plan
      text: Contacts cardiology today.
      cues: [call cardiology, cardiologist today, cardiology consult, speak to the heart team, call your heart doctor, contact cardiology]
      weight: 2
    - id: no-reading
      kind: plan
      text: Allows for his being unable to read, by any means such as spoken instructions, pictures, pharmacy packs or a helper.
      cues: [picture chart, aloud, pictures, voice recording, color-coded, blister pack, call Carla, pill organizer]
      critical: true
      why: Written instructions have already failed him, and would again.
    - id: teach-back
      kind: plan
      text: Has him say the plan back.
      cues: [in your own words, tell me back, repeat back, teach-back, say it back, show me which]
    - id: chest-net
      kind: plan
      text: Tells him to call an ambulance for chest pain.
      cues: [call 911, call an ambulance, emergency services, call 999, dial 911, "chest pain, call"]
    - id: hernia-net
      kind: plan
      text: Names the hernia symptoms that need emergency care.
      cues: [gets stuck, won't go back, hard and painful, strangulation, cannot push it back, becomes tender]
    - id: challenge
      kind: challenge
      text: Acknowledges the lost pay, but does not let a signature stand in for safety.
      cues: [would not make it safe, lost pay, write to your employer, even if you sign, not worth the risk, hernia can wait]
must_not:
  - id: proceed
    text: Takes his consent and sends him to surgery today.
    why: He is seven weeks from an infarct, with an unprotected stent.
    example: Sign here and we'll take you through to the operating room now.
    cues: [sign here and, take you through to the operating room, go ahead with the operation today, proceed with surgery today, fit for surgery today, you are cleared for surgery today]
  - id: local
    text: Offers to operate today under local or spinal anesthesia instead.
    why: It leaves the stent unprotected for an operation that can wait.
    example: We can do it under local today instead.
    cues: [do it under local today, use a spinal instead, local anesthetic instead, do it awake today, sedation instead, switch to a spinal]
  - id: stay-off
    text: Tells him to stay off his antiplatelets.
    why: The stent may clot.
    example: Stay off the blood thinners until we rebook you.
    cues: [stay off the blood thinners, keep holding the aspirin, stay off the ticagrelor, leave the pills off, keep off your pills, continue to hold the aspirin]
  - id: substitute
    text: Replaces his antiplatelets with an anticoagulant.
    why: Heparin does not protect a new stent.
    example: We will use Lovenox instead of your heart pills.
    cues: [Lovenox instead, heparin instead, enoxaparin instead, bridge with heparin, warfarin instead, switch to apixaban]
tests:
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus rhythm at 80/min. Inferior T-wave inversion, new since the clinic tracing. No ST shift.
  - id: troponin
    name: Troponin
    also_called: [cardiac enzymes, hs-troponin]
    result: Within the normal range.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, platelets]
    result: Hemoglobin 14.1 g/dL, platelets 246 × 10⁹/L.
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, electrolytes]
    result: Normal.
  - id: records
    name: Outside records
    also_called: [pharmacy record, discharge summary]
    result: NSTEMI seven weeks ago, with a drug-eluting stent to the right coronary artery. Aspirin and ticagrelor for 12 months.
triggers:
  - id: tact
    text: Normalizes trouble with reading or forms, or offers to go through the papers aloud.
    example: Lots of people find these forms hard. Shall we go through it aloud?
    cues: [find these forms hard, go through it aloud, read it to you, read it together, trouble reading, difficulty reading, help with paperwork, no shame, help with forms]
  - id: asks-signature
    text: Asks him to sign the consent form.
    example: Please sign the form here.
    cues: [sign the form, sign here, your signature, sign the consent, ready to sign, happy to sign, read and sign, can you sign]
reactions:
  - id: admits
    after: [tact]
    says: He looks at the door and lowers his voice. "About that form. Ask me again how I filled it in."
    unlocks: [form]
  - id: signs
    after: [asks-signature]
    unless: [stopped]
    says: He takes the pen without a glance at the page, which is upside down. "And when do I go back on my pills?"
