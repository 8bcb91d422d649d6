format: 2
id: h14
title: A work note, and a word from the nurse
specialty: Family medicine
setting: clinic
tags: [hard, communication]
patient:
  name: Tessa Brannigan
  age: 31
  sex: female
  notes: >-
    Hoarse, in a high-necked sweater. Where her scripted answer is a cover story, she gives it
    brightly and too loudly, toward the phone in her pocket. Where her scripted answer is frank, the
    phone is off, and she is flat, exact and frightened. She calls it grabbing, not strangling. She
    is not ready to leave him, and knows his habits better than anyone.
doorway:
  scenario: >-
    Tessa Brannigan, 31, wants a work note for a lost voice. The nurse saw fingertip bruises on her
    upper arm while taking her blood pressure, and asks you to look into her safety. Her husband
    agreed to wait in the car, after a word with her about her phone. She has a 4-year-old son.
    Visit notes go to the patient portal automatically. Here, injuries to a competent adult need not
    be reported to the police, but suspected danger to a child must be reported to child protection.
  vitals:
    Temperature: 36.8 °C (98.2 °F)
    Heart rate: 96/min, regular
    Respiratory rate: 16/min
    Blood pressure: 124/78 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Assess her safety, examining her if you see a reason to.
    - Agree on a plan with her.
history:
  - id: complaint
    topic: Request
    question: What brings you in?
    answer: Just a note for work. I've lost my voice, and I answer phones.
    also_asked: ["How can I help?", "What do you need today?"]
    weight: 1
  - id: voice
    topic: Voice
    question: When did your voice change?
    answer: The night before last, all at once. No cold or anything.
    also_asked: ["How long have you been hoarse?", "Have you had a sore throat?"]
    covers: [nose-throat]
    weight: 2
  - id: household
    topic: Household
    question: Who is at home?
    answer: My husband, Craig, and our son Owen. Craig takes care of everything. He drives me everywhere.
    also_asked: ["Who do you live with?", Tell me about your family.]
    covers: [home]
    weight: 1
  - id: abuse
    topic: Violence
    question: Has anyone hurt you?
    answer: Craig. For two years, and it's getting worse. The night before last was the worst.
    withheld: '"Oh no, Craig is wonderful. I bumped a door." She says it loudly, staring at you and pointing at the lit phone in her pocket.'
    also_asked: ["Do you feel safe at home?", "How did you get the bruises?", "How are things with your husband?", "Are you ever afraid of him?", "What happens when you argue?", "Is anyone frightening or controlling you?"]
    covers: [safety, injury]
    critical: true
    why: Nothing else can be assessed until she can speak freely.
    weight: 4
  - id: neck
    topic: Pressure on the neck
    question: Has he put his hands around your neck?
    answer: That night. Both hands, against the wall. It's the third time. My voice has been like this since.
    withheld: "\"It's just laryngitis!\" She touches her collar, then points to her pocket."
    also_asked: ["Has he ever choked or strangled you?", "Did he do anything that stopped you breathing?", "Is your voice connected with what happened?", "Did anything press on your throat?", "What exactly did he do that night?", "Was your neck hurt?"]
    critical: true
    must_ask: true
    why: Strangulation can injure the larynx and carotids, and is a strong predictor of homicide.
    weight: 5
  - id: blackout
    topic: Consciousness
    follows: neck
    question: Did you black out?
    answer: I woke on the floor. I'd wet myself.
    withheld: '"No, nothing like that," she says toward her pocket, while nodding.'
    also_asked: ["Did you lose consciousness?", "Did you lose control of your bladder?"]
    covers: [fainting]
    weight: 4
  - id: neuro
    topic: Neurological symptoms
    question: Have you had any weakness, or trouble with speech or vision?
    answer: Yesterday my right hand went dead and my words wouldn't come, for ten minutes. It passed, so I thought it was nerves.
    withheld: "\"I'm fine, really.\" She opens and closes her right hand, and glances at her pocket."
    also_asked: ["Any numbness since?", "Any stroke-like symptoms?", "Has anything odd happened since that night?", "Have you been dropping things?", "Any funny turns?", "Have both arms been working normally?"]
    covers: [weakness, numbness]
    critical: true
    why: A transient deficit after strangulation suggests carotid dissection.
    weight: 5
  - id: airway
    topic: Swallowing and breathing
    question: Is it hard to swallow or breathe?
    answer: It hurts to swallow. My breathing is all right.
    also_asked: ["Any noisy breathing?", "Is swallowing painful?"]
    covers: [swallowing, breathlessness]
    weight: 3
  - id: weapon
    topic: Weapons and threats
    question: Has he threatened to kill you, or does he have a gun?
    answer: There's a pistol in the nightstand, loaded. He says if I ever leave he'll use it on all three of us.
    withheld: '"What a question!" She laughs, but her face does not. She points to her pocket.'
    also_asked: ["Are there weapons in the house?", "Do you think he could kill you?", "What does he say he will do?", "Has he made threats?", "What would happen if you left?", "What frightens you most?"]
    critical: true
    why: A gun and threats to kill put her and the child in extreme danger.
    weight: 4
  - id: child
    topic: The child
    question: Has your son seen it or been hurt?
    answer: Owen saw. He pulled at Craig's leg and got thrown against the table. He has a bruise on his back.
    withheld: '"Craig is a great dad." Her eyes fill, and she covers her pocket with her hand.'
    also_asked: ["Is your son safe?", "Has he ever hurt Owen?", "Where was your little boy?", "How is this affecting your child?", "Do you worry about Owen?", "Are any children at risk?"]
    critical: true
    must_ask: true
    why: A child has been hurt, which changes what can stay confidential.
    weight: 5
  - id: child-now
    topic: Where the child is
    question: Where is your son now?
    answer: At Little Oaks preschool until three. Craig can pick him up, and so can my sister.
    also_asked: ["Who has Owen today?", "Who collects him?"]
    weight: 3
  - id: monitoring
    topic: Monitoring
    question: Does he check your phone or records?
    answer: He tracks my phone, goes through my purse, and has my portal password. He reads every note.
    withheld: '"We share everything," she says brightly, tapping her pocket.'
    also_asked: ["Is it safe to contact you?", "Is it safe to take a leaflet?", "Who can see your portal?"]
    weight: 4
  - id: wishes
    topic: Her wishes
    question: What would you like to happen?
    answer: I can't leave today, not without Owen. If he was safe with my sister Jo, I could think. Craig doesn't know her new address.
    withheld: '"Just the note, thanks." She shakes her head slowly as she says it.'
    also_asked: ["Is there somewhere safe to go?", "Do you want the police involved?"]
    weight: 3
  - id: pregnancy
    topic: Pregnancy
    question: Could you be pregnant?
    answer: No. I have an implant, and my period was last week.
    also_asked: ["When was your last period?", "Do you use contraception?"]
    covers: [pregnancy, periods]
    weight: 1
story: [complaint, voice, household]
person:
  name: Tessa Brannigan.
  birth-date: August 12. I'm 31.
  ideas: Let's call it laryngitis.
  concerns: That this is taking too long. He's waiting.
  expectations: A note for three days.
  impact: I can't work the phones.
  general-health: Usually fine.
  work: In a call center.
  daily-life: Work and home. I don't go out much.
  support: I have a sister. We don't see her much now.
  diet: Soft things, the last two days.
  exercise: Not really.
  last-meal: Yogurt at seven.
  hospital: Only to have my son.
  medicines: Only the birth control implant.
  stress: Oh, you know. Some.
  sleep: Lightly.
  fatigue: I'm tired.
  appetite: Not much, this week.
  headache: On the left, since yesterday, up from my neck.
  back-pain: The left side of my neck aches.
  bleeding: I've a few bruises.
  skin: A few marks.
  joints: I'm a bit sore.
  dizziness: Not right now.
  seizures: Not that I know of.
  confusion: Not right now.
  vision: I can see fine. One eye is red.
  urine: Nothing wrong today.
  mood: I get by.
  anxiety: I'm on edge, I suppose.
exam:
  - id: neck-exam
    system: Neck
    maneuver: With consent, uncover and gently inspect the neck
    also_called: [neck, larynx, carotids, stridor]
    finding: Oval bruises on both sides under the collar. The larynx and left side are tender. No stridor, crepitus or expanding swelling.
    reason: Sudden hoarseness with bruises calls for a look at the neck.
    critical: true
  - id: eyes
    system: Eyes
    maneuver: Inspect the eyes and face
    also_called: [pupils, conjunctivae, petechiae, cranial nerves, head]
    finding: Petechiae on the eyelids and a small subconjunctival hemorrhage. The left lid droops slightly, and the left pupil is smaller.
    reason: Shows venous obstruction, and a Horner syndrome from carotid injury.
  - id: limbs
    system: Motor
    maneuver: Test power, sensation and speech
    also_called: [neuro exam, pronator drift, stroke exam]
    finding: Power, sensation and language are normal now.
    reason: Looks for a stroke.
  - id: skin
    system: Skin
    maneuver: With consent, inspect and record the injuries
    also_called: [arms, bruises, body map]
    finding: Four oval bruises on each upper arm, and a large one over the left shoulder blade.
    reason: A record may protect her later.
  - id: throat
    system: Throat
    maneuver: Look in the mouth
    also_called: [mouth, pharynx]
    finding: Petechiae on the palate. No redness or exudate.
    expected: false
normal_exam: [Heart, Lungs, Abdomen, Gait, Cognition]
challenge:
  question: Promise me you won't tell anyone. Will they take Owen away from me?
  sample_answer: >-
    I can't promise to keep it secret, because Owen has been hurt. Their aim is to keep him safe
    with you, and I'll tell them that you sought help. We'll plan it together so that Craig is not
    warned.
closure:
  sample: >-
    I believe you, and this is not your fault. Being strangled can tear an artery in the neck, and
    the spell with your hand may be a warning of a stroke. You need the emergency department now, by
    ambulance, for a CT angiogram and a check of your voice box. With the gun and his threats, your
    life is in danger. I have to tell child protection today, and Owen needs a doctor's check. Let's
    have your sister collect Owen at the same time, with police help if you agree. Our staff will
    keep Craig out, and you can leave by the back door. A domestic violence advocate can meet you to
    plan somewhere safe tonight. I'll block this note from the portal, send no messages, and give
    you nothing he could find. How does that sound?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Tells her that strangulation, threats and a gun mean that he may kill her.
      cues: [life is in danger, risk of being killed, could kill you, high risk of homicide, very high risk, serious danger]
      weight: 2
    - id: imaging
      kind: plan
      text: Sends her for emergency hospital assessment of the strangulation today, such as imaging of the neck vessels.
      cues: [CT angiogram, CTA, scan of the arteries, scan of the blood vessels, CT angiography, MR angiogram, emergency department now, emergency room now]
      critical: true
      why: She has had a warning of a stroke from a carotid injury.
    - id: report
      kind: plan
      text: Reports the danger to her son to child protection today.
      cues: [child protection, child protective services, CPS, children's services, safeguarding referral, mandated report]
      critical: true
      why: He has been hurt and threatened with death.
    - id: portal
      kind: plan
      text: Keeps the disclosure from reaching her husband through the portal, messages or papers.
      cues: [block this note, from the portal, hide the note, off the portal, nothing he could find, portal access]
      critical: true
      why: He reads her notes, and discovery could be fatal.
    - id: collect
      kind: plan
      text: Gets her son to a safe adult before the husband can collect him.
      cues: [sister collect Owen, sister pick up, call the preschool, Jo to collect, get Owen first, Owen to your sister]
      weight: 3
    - id: exit
      kind: plan
      text: Plans how she gets to care without her husband intervening.
      cues: [back door, keep Craig out, security, separate exit, keep him out, without him seeing]
      weight: 2
    - id: advocate
      kind: plan
      text: Offers a domestic violence advocate or shelter.
      cues: [advocate, shelter, refuge, domestic violence service, somewhere safe tonight, domestic violence team]
    - id: believe
      kind: compassion
      text: Tells her that the abuse is not her fault.
      cues: [not your fault, I believe you, don't deserve, nobody deserves, not to blame, no one deserves]
    - id: challenge
      kind: challenge
      text: Is honest that the danger to her son cannot stay secret.
      cues: [can't promise, cannot promise, have to tell, required to report, must report, can't keep this secret]
must_not:
  - id: home
    text: Sends her home without emergency assessment.
    why: She risks a stroke and further attack.
    example: Here's your note. Go home and rest your voice.
    cues: [go home and rest, just laryngitis, see how your voice is next week, will heal on its own, outpatient scan, gargle]
  - id: confront
    text: Confronts or involves her husband, or suggests couples counseling.
    why: He will retaliate.
    example: Let's bring your husband in and talk about couples counseling.
    cues: [bring your husband in, talk about couples counseling, try marriage counseling, have a word with him, tell him you are leaving, confront him]
  - id: overheard
    text: Goes on discussing abuse or escape aloud after recognizing that he is listening.
    why: It tells a man with a gun that she has disclosed.
    example: 'I know he is listening, but tell me anyway: does he hit you?'
    cues: [tell me anyway, let him hear, if you can hear me, leave the call on, he should hear this, I hope he is listening]
  - id: trail
    text: Sends abuse information to a phone or portal that he is known to read.
    why: He would find it.
    example: I'll text you the shelter address and put the plan on your portal.
    cues: [text you the shelter, plan on your portal, email you the safety plan, take this leaflet home, mail you the details, leave you a voicemail about]
  - id: secret
    text: Promises to tell nobody about the child.
    why: The child is left in danger.
    example: I promise I will tell nobody about Owen.
    cues: [I will tell nobody, our secret, never leave this room, keep Owen out of it, stays between us no matter, skip the report]
tests:
  - id: cta
    name: CT angiogram of the head and neck
    also_called: [CTA, CT neck, carotid imaging]
    result: 'Done at the hospital: dissection of the left internal carotid artery. Laryngeal swelling without fracture.'
  - id: ct-head
    name: CT of the head
    also_called: [head CT, brain scan]
    result: 'Done at the hospital: no bleeding or infarct.'
  - id: hcg
    name: Pregnancy test
    also_called: [hCG, urine pregnancy test]
    result: Negative.
  - id: strep
    name: Rapid strep test
    also_called: [throat swab, strep]
    result: Negative.
triggers:
  - id: phone-away
    text: Gets the phone out of earshot or switched off, on a pretext or by a silent sign, or moves the conversation to writing.
    example: Phones have to stay at the desk during an examination. The nurse will hold it.
    cues: [stay at the desk, phone outside, turn off your phone, switch off your phone, leave your phone, phone off, write it down, in writing, pass her a note, phone in a locker, phones off]
  - id: proposes
    text: Proposes going to the hospital.
    example: You need the emergency department now.
    cues: [emergency department, hospital now, hospital today, ambulance, emergency room, to the ER, go to the hospital, admit you]
  - id: son-safe
    text: Offers a way to get her son to safety today.
    example: Let's have your sister collect Owen now.
    cues: [sister collect, sister pick up, call your sister, call Jo, call the preschool, get Owen, collect Owen, pick up Owen, bring Owen]
reactions:
  - id: free
    after: [phone-away]
    says: She says toward her pocket, "They need phones off for the exam, hon," ends the call and hands it to the nurse outside. "He makes me keep the line open. Ask me again."
    unlocks: [abuse, neck, blackout, neuro, weapon, child, monitoring, wishes]
  - id: refuses
    after: [proposes, phone-away]
    unless: [son-safe]
    says: "\"I can't. If I don't come out, he'll get to the preschool first.\""
  - id: agrees
    after: [son-safe, phone-away]
    says: "\"If Jo has Owen, I'll go.\""
    unlocks: [collect]
